// Wrong: squares are marked on leaving the queue and repeats are not skipped, so it blows up.
class Solution {
 public:
  int snakesAndLadders(vector<vector<int>>& board) {
    const int n = board.size();
    const int goal = n * n;
    vector<int> visited(goal + 1, 0);
    queue<pair<int, int>> pending;
    pending.push({1, 0});
    while (!pending.empty()) {
      const auto [square, moves] = pending.front();
      pending.pop();
      visited.at(square) = 1;
      for (int landing = square + 1; landing <= min(square + 6, goal); ++landing) {
        const int jump = cell(board, landing);
        const int next = jump == -1 ? landing : jump;
        if (next == goal) return moves + 1;
        if (visited.at(next) == 0) pending.push({next, moves + 1});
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
