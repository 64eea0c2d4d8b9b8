// Wrong: rolls run past the last square, and the goal is tested only on leaving the queue.
class Solution {
 public:
  int snakesAndLadders(vector<vector<int>>& board) {
    const int n = board.size();
    const int goal = n * n;
    vector<int> moves(goal + 1, -1);
    queue<int> pending;
    moves.at(1) = 0;
    pending.push(1);
    while (!pending.empty()) {
      const int square = pending.front();
      pending.pop();
      if (square == goal) return moves.at(square);
      for (int landing = square + 1; landing <= square + 6; ++landing) {
        const int jump = cell(board, landing);
        const int next = jump == -1 ? landing : jump;
        if (moves.at(next) != -1) continue;
        moves.at(next) = moves.at(square) + 1;
        pending.push(next);
      }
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
