; ModuleID = 'trisolve.c'
source_filename = "trisolve.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @trisolve(i64 noundef %n, ptr noalias noundef %L, ptr noalias noundef %x, ptr noalias noundef %b) #0 {
entry:
  %n.addr = alloca i64, align 8
  %L.addr = alloca ptr, align 8
  %x.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
  store ptr %L, ptr %L.addr, align 8
  store ptr %x, ptr %x.addr, align 8
  store ptr %b, ptr %b.addr, align 8
  %0 = load i64, ptr %n.addr, align 8
  %1 = load i64, ptr %n.addr, align 8
  %2 = load i64, ptr %n.addr, align 8
  %3 = load i64, ptr %n.addr, align 8
  store i64 0, ptr %i, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc12, %entry
  %4 = load i64, ptr %i, align 8
  %5 = load i64, ptr %n.addr, align 8
  %cmp = icmp slt i64 %4, %5
  br i1 %cmp, label %for.body, label %for.end14

for.body:                                         ; preds = %for.cond
  %6 = load ptr, ptr %b.addr, align 8
  %7 = load i64, ptr %i, align 8
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %7
  %8 = load double, ptr %arrayidx, align 8
  %9 = load ptr, ptr %x.addr, align 8
  %10 = load i64, ptr %i, align 8
  %arrayidx1 = getelementptr inbounds double, ptr %9, i64 %10
  store double %8, ptr %arrayidx1, align 8
  store i64 0, ptr %j, align 8
  br label %for.cond2

for.cond2:                                        ; preds = %for.inc, %for.body
  %11 = load i64, ptr %j, align 8
  %12 = load i64, ptr %i, align 8
  %cmp3 = icmp slt i64 %11, %12
  br i1 %cmp3, label %for.body4, label %for.end

for.body4:                                        ; preds = %for.cond2
  %13 = load ptr, ptr %L.addr, align 8
  %14 = load i64, ptr %i, align 8
  %15 = mul nsw i64 %14, %1
  %arrayidx5 = getelementptr inbounds double, ptr %13, i64 %15
  %16 = load i64, ptr %j, align 8
  %arrayidx6 = getelementptr inbounds double, ptr %arrayidx5, i64 %16
  %17 = load double, ptr %arrayidx6, align 8
  %18 = load ptr, ptr %x.addr, align 8
  %19 = load i64, ptr %j, align 8
  %arrayidx7 = getelementptr inbounds double, ptr %18, i64 %19
  %20 = load double, ptr %arrayidx7, align 8
  %21 = load ptr, ptr %x.addr, align 8
  %22 = load i64, ptr %i, align 8
  %arrayidx8 = getelementptr inbounds double, ptr %21, i64 %22
  %23 = load double, ptr %arrayidx8, align 8
  %neg = fneg double %17
  %24 = call double @llvm.fmuladd.f64(double %neg, double %20, double %23)
  store double %24, ptr %arrayidx8, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body4
  %25 = load i64, ptr %j, align 8
  %inc = add nsw i64 %25, 1
  store i64 %inc, ptr %j, align 8
  br label %for.cond2, !llvm.loop !5

for.end:                                          ; preds = %for.cond2
  %26 = load ptr, ptr %L.addr, align 8
  %27 = load i64, ptr %i, align 8
  %28 = mul nsw i64 %27, %1
  %arrayidx9 = getelementptr inbounds double, ptr %26, i64 %28
  %29 = load i64, ptr %i, align 8
  %arrayidx10 = getelementptr inbounds double, ptr %arrayidx9, i64 %29
  %30 = load double, ptr %arrayidx10, align 8
  %31 = load ptr, ptr %x.addr, align 8
  %32 = load i64, ptr %i, align 8
  %arrayidx11 = getelementptr inbounds double, ptr %31, i64 %32
  %33 = load double, ptr %arrayidx11, align 8
  %div = fdiv double %33, %30
  store double %div, ptr %arrayidx11, align 8
  br label %for.inc12

for.inc12:                                        ; preds = %for.end
  %34 = load i64, ptr %i, align 8
  %inc13 = add nsw i64 %34, 1
  store i64 %inc13, ptr %i, align 8
  br label %for.cond, !llvm.loop !7

for.end14:                                        ; preds = %for.cond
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
