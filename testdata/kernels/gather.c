// The first loop has a model. The second has a subscript that is read from memory.
void barrier(void);

void gather(long n, double *restrict out, double *restrict in, long *restrict index) {
  for (long i = n - 1; i >= 0; i--)
    out[i] = i;
  barrier();
  for (long i = 0; i < n; i++)
    out[i] = in[index[i]];
}
