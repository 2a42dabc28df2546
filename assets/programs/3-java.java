//@ name: Java
//@ flag: java
//@ file: Queens.java
//@ keywords: import class public static final new int boolean void for if return true false
import java.util.Stack;

class Queens {
    static final int N = 8;  //@ size
    // The column of each row's queen.
    static Stack<Integer> queens = new Stack<>();

    static void print() {
        for (int i = 0; i < N; i++)
            System.out.print(queens.get(i) + (i < N - 1 ? " " : "\n"));
    }

    static boolean safe(int row, int col) {
        for (int r = row - 1; r >= 1; r--) {  //@ from 0: for (int r = row - 1; r >= 0; r--) {
            int c = queens.get(r - 1);  //@ from 0: int c = queens.get(r);
            if (c == col)  //@ straight
                return false;  //@ straight
            if (Math.abs(c - col) == row - r)  //@ diagonal
                return false;  //@ diagonal
        }
        return true;  //@ safe
    }

    static void solve(int row) {
        if (row > N) {  //@ from 0: if (row == N) {
            print();  //@ print
            return;
        }
        for (int col = 1; col <= N; col++)  //@ from 0: for (int col = 0; col < N; col++)
            if (safe(row, col)) {  //@ test
                queens.push(col);  //@ place
                solve(row + 1);  //@ recurse
                queens.pop();  //@ take-back
            }
    }

    public static void main(String[] args) { solve(1); }  //@ from 0: public static void main(String[] args) { solve(0); }
}
