; Typed pointers, and old forms of intrinsics.
%T = type { i32, [4 x i8]* }
@g = global [4 x i32] zeroinitializer
declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i32, i1)
declare void @llvm.lifetime.start.p0i8(i64, i8*)
declare i32 @llvm.ctlz.i32(i32)
declare i64 @llvm.objectsize.i64.p0i8(i8*, i1)

define i32 @f(%T* byval(%T), i8* nocapture readonly, i32 (i32)* addrspace(1)*) #7 #3 {
  %4 = alloca [8 x i8]
  %5 = bitcast [8 x i8]* %4 to i8*
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %5)
  call void @llvm.memset.p0i8.i64(i8* %5, i8 0, i64 8, i32 4, i1 false) nounwind noinline
  %6 = load i32 (i32)*, i32 (i32)* addrspace(1)* %2
  %7 = call i32 %6(i32 1) argmemonly readonly
  %8 = call i32 @llvm.ctlz.i32(i32 %7)
  %9 = call i64 @llvm.objectsize.i64.p0i8(i8* %1, i1 true)
  %10 = call i32 bitcast (i32 (%T*, i8*, i32 (i32)* addrspace(1)*)* @f to i32 ()*)()
  store i32 %8, i32* getelementptr inbounds ([4 x i32], [4 x i32]* @g, i64 0, i64 2)
  br label %11
; <label>:11:
  ret i32 %8
}
attributes #3 = { nounwind }
attributes #7 = { "x" noinline }
