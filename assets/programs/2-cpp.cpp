//@ name: C++
//@ flag: cpp
//@ file: queens.cpp
//@ keywords: include const int bool void for if return true false
#include <cstdlib>
#include <iostream>
#include <vector>

const int N = 8;  //@ size
// The column of each row's queen.
std::vector<int> queens;

void print() {
    for (int i = 0; i < N; i++)
        std::cout << queens[i] << (i < N - 1 ? " " : "\n");
}

bool safe(int row, int col) {
    for (int r = row - 1; r >= 1; r--) {  //@ from 0: for (int r = row - 1; r >= 0; r--) {
        int c = queens[r - 1];  //@ from 0: int c = queens[r];
        if (c == col)  //@ straight
            return false;  //@ straight
        if (std::abs(c - col) == row - r)  //@ diagonal
            return false;  //@ diagonal
    }
    return true;  //@ safe
}

void solve(int row) {
    if (row > N) {  //@ from 0: if (row == N) {
        print();  //@ print
        return;
    }
    for (int col = 1; col <= N; col++)  //@ from 0: for (int col = 0; col < N; col++)
        if (safe(row, col)) {  //@ test
            queens.push_back(col);  //@ place
            solve(row + 1);  //@ recurse
            queens.pop_back();  //@ take-back
        }
}

int main() { solve(1); }  //@ from 0: int main() { solve(0); }
