; ModuleID = 'shift.c'
source_filename = "shift.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @shift(i64 noundef %n, ptr noalias noundef %a) #0 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %j = alloca i64, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
  store ptr %a, ptr %a.addr, align 8
  %0 = load i64, ptr %n.addr, align 8
  %1 = load i64, ptr %n.addr, align 8
  store i64 0, ptr %j, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc7, %entry
  %2 = load i64, ptr %j, align 8
  %3 = load i64, ptr %n.addr, align 8
  %cmp = icmp slt i64 %2, %3
  br i1 %cmp, label %for.body, label %for.end9

for.body:                                         ; preds = %for.cond
  store i64 1, ptr %i, align 8
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i64, ptr %i, align 8
  %5 = load i64, ptr %n.addr, align 8
  %cmp2 = icmp slt i64 %4, %5
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %a.addr, align 8
  %7 = load i64, ptr %i, align 8
  %sub = sub nsw i64 %7, 1
  %8 = mul nsw i64 %sub, %1
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %8
  %9 = load i64, ptr %j, align 8
  %arrayidx4 = getelementptr inbounds double, ptr %arrayidx, i64 %9
  %10 = load double, ptr %arrayidx4, align 8
  %add = fadd double %10, 1.000000e+00
  %11 = load ptr, ptr %a.addr, align 8
  %12 = load i64, ptr %i, align 8
  %13 = mul nsw i64 %12, %1
  %arrayidx5 = getelementptr inbounds double, ptr %11, i64 %13
  %14 = load i64, ptr %j, align 8
  %arrayidx6 = getelementptr inbounds double, ptr %arrayidx5, i64 %14
  store double %add, ptr %arrayidx6, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %15 = load i64, ptr %i, align 8
  %inc = add nsw i64 %15, 1
  store i64 %inc, ptr %i, align 8
  br label %for.cond1, !llvm.loop !5

for.end:                                          ; preds = %for.cond1
  br label %for.inc7

for.inc7:                                         ; preds = %for.end
  %16 = load i64, ptr %j, align 8
  %inc8 = add nsw i64 %16, 1
  store i64 %inc8, ptr %j, align 8
  br label %for.cond, !llvm.loop !7

for.end9:                                         ; preds = %for.cond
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
