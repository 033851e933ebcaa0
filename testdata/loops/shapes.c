// Subscripts with offsets that could be taken for steps into another row.
double blocks[9][9][9][6][4];
void last_row(int n, int m) {
  for (int i = 0; i < n; i++)
    for (int k = 1; k < n; k++)
      for (int j = 0; j < 4; j++) blocks[i][m][k][0][j] = blocks[i][m - 1][k][5][j] + blocks[i][m][k][j][0];
}
void shifted_rows(double **u, int n, int d) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) u[i][j - d] += j;
}
void same_rows(double **u, int n, int d) {
  for (int i = 1; i < n; i++)
    for (int j = 0; j < n; j++) u[i][j - d] = u[i - 1][j - d] * 2;
}
