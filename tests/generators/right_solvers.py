"""Right solutions to LeetCode 909 in the usual styles, for mutation_study.py to spoil."""

from collections import deque


def distances_with_goal_on_dequeue(board):
    n = len(board)
    moves = [-1] * (n * n + 1)
    moves[1] = 0
    queue = deque([1])
    while queue:
        square = queue.popleft()
        if square == n * n:
            return moves[square]
        for landing in range(square + 1, min(square + 6, n * n) + 1):
            row = (landing - 1) // n
            column = (landing - 1) % n
            if row % 2 == 1:
                column = n - 1 - column
            jump = board[n - 1 - row][column]
            end = landing if jump == -1 else jump
            if moves[end] == -1:
                moves[end] = moves[square] + 1
                queue.append(end)
    return -1


def levels_on_a_flat_list(board):
    cells = []
    forward = True
    for row in reversed(board):
        cells.extend(row if forward else reversed(row))
        forward = not forward
    goal = len(cells) - 1
    seen = {0}
    level = [0]
    moves = 0
    while level:
        moves += 1
        following = []
        for square in level:
            for roll in range(1, 7):
                end = square + roll
                if end > goal:
                    continue
                if cells[end] > 0:
                    end = cells[end] - 1
                if end == goal:
                    return moves
                if end not in seen:
                    seen.add(end)
                    following.append(end)
        level = following
    return -1


def pairs_with_landings_marked(board):
    n = len(board)
    jumps = {}
    for row in range(n):
        for column in range(n):
            height = n - row
            label = height * n - column if height % 2 == 0 else (height - 1) * n + column + 1
            if board[row][column] != -1:
                jumps[label] = board[row][column]
    landed = set()
    queue = deque([(1, 0)])
    while queue:
        square, moves = queue.popleft()
        if square >= n * n:
            return moves
        for roll in range(6, 0, -1):
            landing = square + roll
            if landing <= n * n and landing not in landed:
                landed.add(landing)
                queue.append((jumps.get(landing, landing), moves + 1))
    return -1
