; ModuleID = 'jacobi.c'
source_filename = "jacobi.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @jacobi(i32 noundef %steps, i32 noundef %n, ptr noalias noundef %A, ptr noalias noundef %B) #0 {
entry:
  %steps.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %A.addr = alloca ptr, align 8
  %B.addr = alloca ptr, align 8
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %i13 = alloca i32, align 4
  store i32 %steps, ptr %steps.addr, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %A, ptr %A.addr, align 8
  store ptr %B, ptr %B.addr, align 8
  store i32 0, ptr %t, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc34, %entry
  %0 = load i32, ptr %t, align 4
  %1 = load i32, ptr %steps.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end36

for.body:                                         ; preds = %for.cond
  store i32 1, ptr %i, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %i, align 4
  %3 = load i32, ptr %n.addr, align 4
  %sub = sub nsw i32 %3, 1
  %cmp2 = icmp slt i32 %2, %sub
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %A.addr, align 8
  %5 = load i32, ptr %i, align 4
  %sub4 = sub nsw i32 %5, 1
  %idxprom = sext i32 %sub4 to i64
  %arrayidx = getelementptr inbounds float, ptr %4, i64 %idxprom
  %6 = load float, ptr %arrayidx, align 4
  %7 = load ptr, ptr %A.addr, align 8
  %8 = load i32, ptr %i, align 4
  %idxprom5 = sext i32 %8 to i64
  %arrayidx6 = getelementptr inbounds float, ptr %7, i64 %idxprom5
  %9 = load float, ptr %arrayidx6, align 4
  %add = fadd float %6, %9
  %10 = load ptr, ptr %A.addr, align 8
  %11 = load i32, ptr %i, align 4
  %add7 = add nsw i32 %11, 1
  %idxprom8 = sext i32 %add7 to i64
  %arrayidx9 = getelementptr inbounds float, ptr %10, i64 %idxprom8
  %12 = load float, ptr %arrayidx9, align 4
  %add10 = fadd float %add, %12
  %div = fdiv float %add10, 3.000000e+00
  %13 = load ptr, ptr %B.addr, align 8
  %14 = load i32, ptr %i, align 4
  %idxprom11 = sext i32 %14 to i64
  %arrayidx12 = getelementptr inbounds float, ptr %13, i64 %idxprom11
  store float %div, ptr %arrayidx12, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %15 = load i32, ptr %i, align 4
  %inc = add nsw i32 %15, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond1, !llvm.loop !5

for.end:                                          ; preds = %for.cond1
  store i32 1, ptr %i13, align 4
  br label %for.cond14

for.cond14:                                       ; preds = %for.inc31, %for.end
  %16 = load i32, ptr %i13, align 4
  %17 = load i32, ptr %n.addr, align 4
  %sub15 = sub nsw i32 %17, 1
  %cmp16 = icmp slt i32 %16, %sub15
  br i1 %cmp16, label %for.body17, label %for.end33

for.body17:                                       ; preds = %for.cond14
  %18 = load ptr, ptr %B.addr, align 8
  %19 = load i32, ptr %i13, align 4
  %sub18 = sub nsw i32 %19, 1
  %idxprom19 = sext i32 %sub18 to i64
  %arrayidx20 = getelementptr inbounds float, ptr %18, i64 %idxprom19
  %20 = load float, ptr %arrayidx20, align 4
  %21 = load ptr, ptr %B.addr, align 8
  %22 = load i32, ptr %i13, align 4
  %idxprom21 = sext i32 %22 to i64
  %arrayidx22 = getelementptr inbounds float, ptr %21, i64 %idxprom21
  %23 = load float, ptr %arrayidx22, align 4
  %add23 = fadd float %20, %23
  %24 = load ptr, ptr %B.addr, align 8
  %25 = load i32, ptr %i13, align 4
  %add24 = add nsw i32 %25, 1
  %idxprom25 = sext i32 %add24 to i64
  %arrayidx26 = getelementptr inbounds float, ptr %24, i64 %idxprom25
  %26 = load float, ptr %arrayidx26, align 4
  %add27 = fadd float %add23, %26
  %div28 = fdiv float %add27, 3.000000e+00
  %27 = load ptr, ptr %A.addr, align 8
  %28 = load i32, ptr %i13, align 4
  %idxprom29 = sext i32 %28 to i64
  %arrayidx30 = getelementptr inbounds float, ptr %27, i64 %idxprom29
  store float %div28, ptr %arrayidx30, align 4
  br label %for.inc31

for.inc31:                                        ; preds = %for.body17
  %29 = load i32, ptr %i13, align 4
  %inc32 = add nsw i32 %29, 1
  store i32 %inc32, ptr %i13, align 4
  br label %for.cond14, !llvm.loop !7

for.end33:                                        ; preds = %for.cond14
  br label %for.inc34

for.inc34:                                        ; preds = %for.end33
  %30 = load i32, ptr %t, align 4
  %inc35 = add nsw i32 %30, 1
  store i32 %inc35, ptr %t, align 4
  br label %for.cond, !llvm.loop !8

for.end36:                                        ; preds = %for.cond
  ret void
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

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
