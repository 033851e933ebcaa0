/* Blocks of numbers come straight from the allocator, since a number is a plain word. isl's cache of blocks is slower,
 * and makes the count of a computation's operations depend on what the thread did before. */

REPLACES(isl_blk_alloc)
struct isl_blk isl_blk_alloc(struct isl_ctx *context, size_t count) {
  if (count == 0) return isl_blk_empty();
  count_steps(count / 16);
  struct isl_blk block = {count, calloc(count, sizeof(isl_int))};
  if (block.data) return block;
  isl_ctx_set_error(context, isl_error_alloc);
  return isl_blk_error();
}

REPLACES(isl_blk_free)
void isl_blk_free(struct isl_ctx *context, struct isl_blk block) { free(block.data); }
