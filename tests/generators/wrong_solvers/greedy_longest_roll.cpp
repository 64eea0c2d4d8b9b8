// Wrong: it always takes the longest roll that does not land on a snake.
class Solution {
 public:
  int snakesAndLadders(vector<vector<int>>& board) {
    const int n = board.size();
    const int goal = n * n;
    int square = 1;
    for (int moves = 1; moves <= goal; ++moves) {
      int landing = min(square + 6, goal);
      while (landing > square && cell(board, landing) != -1 && cell(board, landing) < landing)
        --landing;
      if (landing == square) break;
      square = max(landing, cell(board, landing));
      if (square == goal) return moves;
    }
    return -1;
  }

 private:
  static int cell(vector<vector<int>>& board, int square) {
    const int n = board.size();
    const int row = (square - 1) / n;
    const int along = (square - 1) % n;
    return board.at(n - 1 - row).at(row % 2 == 0 ? along : n - 1 - along);
  }
};
