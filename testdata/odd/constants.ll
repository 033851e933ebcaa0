; Rare constants, and names that look like numbers.
target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"
%0 = type { i8, ptr }
%"a b" = type { %0, <3 x i1> }
@0 = global i32 1
@"\01odd\22\5C" = global [2 x ptr] [ptr blockaddress(@1, %7), ptr blockaddress(@"2", %"9")]
@tls = thread_local global i32 0
define void @1(ptr %3) {
  indirectbr ptr %3, [label %7]
7:
  store ptr blockaddress(@"2", %"9"), ptr %3
  ret void
}
define void @"2"(%0, ptr %"1") { "": br label %"9"
"9": %"0" = load i8, ptr %"1" ret void }
define void @floats(ptr %p) {
  store half 0xH7E01, ptr %p
  store bfloat 0xR7FC1, ptr %p
  store x86_fp80 0xK7FFFC000000000000001, ptr %p
  store fp128 0xL00000000000000017FFF800000000000, ptr %p
  store ppc_fp128 0xM3FF00000000000003C90000000000000, ptr %p
  store float 0x7FF4000000000000, ptr %p
  store double -0.0, ptr %p
  store double 4.940660e-324, ptr %p
  store half 1.5, ptr %p
  store i256 -57896044618658097711785492504343953926634992332820282019728792003956564819968, ptr %p
  store i200 u0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF, ptr %p
  store i8 s0xFF, ptr %p
  store i1 -1, ptr %p
  store {} {}, ptr %p
  store [0 x i8] [], ptr %p
  store [3 x i8] c"\\\22;", ptr %p
  store <vscale x 2 x i64> splat (i64 7), ptr %p
  store <2 x ptr> getelementptr (i8, <2 x ptr> <ptr @0, ptr null>, <2 x i64> <i64 1, i64 2>), ptr %p
  store i64 sub nuw nsw (i64 ptrtoint (ptr @0 to i64), i64 ptrtoint (ptr @tls to i64)), ptr %p
  store ptr addrspace(3) addrspacecast (ptr @0 to ptr addrspace(3)), ptr %p
  store target("spirv.Event") poison, ptr %p
  ret void
}
