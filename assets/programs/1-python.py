#@ name: Python
#@ flag: python
#@ file: queens.py
#@ keywords: def for in if return True False
N = 8  #@ size

# The column of each row's queen.
queens = []


def safe(row, col):
    # Ask each queen, nearest first.
    for r in reversed(range(1, row)):  #@ from 0: for r in reversed(range(row)):
        c = queens[r - 1]  #@ from 0: c = queens[r]
        if c == col:  #@ straight
            return False  #@ straight
        if abs(c - col) == row - r:  #@ diagonal
            return False  #@ diagonal
    return True  #@ safe


def solve(row):
    if row > N:  #@ from 0: if row == N:
        print(*queens)  #@ print
        return
    for col in range(1, N + 1):  #@ from 0: for col in range(N):
        if safe(row, col):  #@ test
            queens.append(col)  #@ place
            solve(row + 1)  #@ recurse
            queens.pop()  # Take her back.  #@ take-back


solve(1)  #@ from 0: solve(0)
