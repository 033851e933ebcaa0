; ModuleID = 'gemm.c'
source_filename = "gemm.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @gemm(i64 noundef %n, ptr noundef %C, ptr noundef %A, ptr noundef %B) #0 {
entry:
  %n.addr = alloca i64, align 8
  %C.addr = alloca ptr, align 8
  %A.addr = alloca ptr, align 8
  %B.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  %k = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
  store ptr %C, ptr %C.addr, align 8
  store ptr %A, ptr %A.addr, align 8
  store ptr %B, ptr %B.addr, align 8
  %0 = load i64, ptr %n.addr, align 8
  %1 = load i64, ptr %n.addr, align 8
  %2 = load i64, ptr %n.addr, align 8
  %3 = load i64, ptr %n.addr, align 8
  %4 = load i64, ptr %n.addr, align 8
  %5 = load i64, ptr %n.addr, align 8
  store i64 0, ptr %i, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc15, %entry
  %6 = load i64, ptr %i, align 8
  %7 = load i64, ptr %n.addr, align 8
  %cmp = icmp slt i64 %6, %7
  br i1 %cmp, label %for.body, label %for.end17

for.body:                                         ; preds = %for.cond
  store i64 0, ptr %j, align 8
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc12, %for.body
  %8 = load i64, ptr %j, align 8
  %9 = load i64, ptr %n.addr, align 8
  %cmp2 = icmp slt i64 %8, %9
  br i1 %cmp2, label %for.body3, label %for.end14

for.body3:                                        ; preds = %for.cond1
  store i64 0, ptr %k, align 8
  br label %for.cond4

for.cond4:                                        ; preds = %for.inc, %for.body3
  %10 = load i64, ptr %k, align 8
  %11 = load i64, ptr %n.addr, align 8
  %cmp5 = icmp slt i64 %10, %11
  br i1 %cmp5, label %for.body6, label %for.end

for.body6:                                        ; preds = %for.cond4
  %12 = load ptr, ptr %A.addr, align 8
  %13 = load i64, ptr %i, align 8
  %14 = mul nsw i64 %13, %3
  %arrayidx = getelementptr inbounds double, ptr %12, i64 %14
  %15 = load i64, ptr %k, align 8
  %arrayidx7 = getelementptr inbounds double, ptr %arrayidx, i64 %15
  %16 = load double, ptr %arrayidx7, align 8
  %17 = load ptr, ptr %B.addr, align 8
  %18 = load i64, ptr %k, align 8
  %19 = mul nsw i64 %18, %5
  %arrayidx8 = getelementptr inbounds double, ptr %17, i64 %19
  %20 = load i64, ptr %j, align 8
  %arrayidx9 = getelementptr inbounds double, ptr %arrayidx8, i64 %20
  %21 = load double, ptr %arrayidx9, align 8
  %22 = load ptr, ptr %C.addr, align 8
  %23 = load i64, ptr %i, align 8
  %24 = mul nsw i64 %23, %1
  %arrayidx10 = getelementptr inbounds double, ptr %22, i64 %24
  %25 = load i64, ptr %j, align 8
  %arrayidx11 = getelementptr inbounds double, ptr %arrayidx10, i64 %25
  %26 = load double, ptr %arrayidx11, align 8
  %27 = call double @llvm.fmuladd.f64(double %16, double %21, double %26)
  store double %27, ptr %arrayidx11, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body6
  %28 = load i64, ptr %k, align 8
  %inc = add nsw i64 %28, 1
  store i64 %inc, ptr %k, align 8
  br label %for.cond4, !llvm.loop !5

for.end:                                          ; preds = %for.cond4
  br label %for.inc12

for.inc12:                                        ; preds = %for.end
  %29 = load i64, ptr %j, align 8
  %inc13 = add nsw i64 %29, 1
  store i64 %inc13, ptr %j, align 8
  br label %for.cond1, !llvm.loop !7

for.end14:                                        ; preds = %for.cond1
  br label %for.inc15

for.inc15:                                        ; preds = %for.end14
  %30 = load i64, ptr %i, align 8
  %inc16 = add nsw i64 %30, 1
  store i64 %inc16, ptr %i, align 8
  br label %for.cond, !llvm.loop !8

for.end17:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = distinct !{!5, !6}
!6 = !{!"llvm.loop.mustprogress"}
!7 = distinct !{!7, !6}
!8 = distinct !{!8, !6}
