; ModuleID = 'origins.c'
source_filename = "origins.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.span = type { ptr, ptr }
%struct.pair = type { ptr, ptr }

@table = dso_local global [500 x float] zeroinitializer, align 16
@cursor = dso_local global ptr null, align 8

@synonym = dso_local alias [500 x float], ptr @table

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @minus_last(ptr noundef %s, i32 noundef %n) #0 {
entry:
  %s.addr = alloca ptr, align 8
  %n.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store ptr %s, ptr %s.addr, align 8
  store i32 %n, ptr %n.addr, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %s.addr, align 8
  %end = getelementptr inbounds nuw %struct.span, ptr %2, i32 0, i32 1
  %3 = load ptr, ptr %end, align 8
  %arrayidx = getelementptr inbounds float, ptr %3, i64 -1
  %4 = load float, ptr %arrayidx, align 4
  %5 = load ptr, ptr %s.addr, align 8
  %first = getelementptr inbounds nuw %struct.span, ptr %5, i32 0, i32 0
  %6 = load ptr, ptr %first, align 8
  %7 = load i32, ptr %i, align 4
  %idxprom = sext i32 %7 to i64
  %arrayidx1 = getelementptr inbounds float, ptr %6, i64 %idxprom
  %8 = load float, ptr %arrayidx1, align 4
  %sub = fsub float %8, %4
  store float %sub, ptr %arrayidx1, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4
  %inc = add nsw i32 %9, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !5

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @loaded_twice(ptr noundef %planes, i32 noundef %k, i32 noundef %n, ptr noundef %seen) #0 {
entry:
  %planes.addr = alloca ptr, align 8
  %k.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %seen.addr = alloca ptr, align 8
  %from = alloca ptr, align 8
  %i = alloca i32, align 4
  store ptr %planes, ptr %planes.addr, align 8
  store i32 %k, ptr %k.addr, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %seen, ptr %seen.addr, align 8
  %0 = load ptr, ptr %planes.addr, align 8
  %1 = load i32, ptr %k.addr, align 4
  %idxprom = sext i32 %1 to i64
  %arrayidx = getelementptr inbounds ptr, ptr %0, i64 %idxprom
  %2 = load ptr, ptr %arrayidx, align 8
  %arrayidx1 = getelementptr inbounds ptr, ptr %2, i64 0
  %3 = load ptr, ptr %arrayidx1, align 8
  store ptr %3, ptr %from, align 8
  %4 = load ptr, ptr %seen.addr, align 8
  store ptr null, ptr %4, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %5 = load i32, ptr %i, align 4
  %6 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %5, %6
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %7 = load ptr, ptr %from, align 8
  %8 = load i32, ptr %i, align 4
  %idxprom2 = sext i32 %8 to i64
  %arrayidx3 = getelementptr inbounds float, ptr %7, i64 %idxprom2
  %9 = load float, ptr %arrayidx3, align 4
  %mul = fmul float %9, 2.000000e+00
  %10 = load ptr, ptr %planes.addr, align 8
  %11 = load i32, ptr %k.addr, align 4
  %idxprom4 = sext i32 %11 to i64
  %arrayidx5 = getelementptr inbounds ptr, ptr %10, i64 %idxprom4
  %12 = load ptr, ptr %arrayidx5, align 8
  %arrayidx6 = getelementptr inbounds ptr, ptr %12, i64 0
  %13 = load ptr, ptr %arrayidx6, align 8
  %14 = load i32, ptr %i, align 4
  %add = add nsw i32 %14, 2
  %idxprom7 = sext i32 %add to i64
  %arrayidx8 = getelementptr inbounds float, ptr %13, i64 %idxprom7
  store float %mul, ptr %arrayidx8, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %15 = load i32, ptr %i, align 4
  %inc = add nsw i32 %15, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !7

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @just_stored(ptr noundef %p, i32 noundef %n, i32 noundef %by) #0 {
entry:
  %p.addr = alloca ptr, align 8
  %n.addr = alloca i32, align 4
  %by.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store ptr %p, ptr %p.addr, align 8
  store i32 %n, ptr %n.addr, align 4
  store i32 %by, ptr %by.addr, align 4
  %0 = load i32, ptr %by.addr, align 4
  %tobool = icmp ne i32 %0, 0
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %1 = load ptr, ptr %p.addr, align 8
  %now = getelementptr inbounds nuw %struct.pair, ptr %1, i32 0, i32 0
  %2 = load ptr, ptr %now, align 8
  %3 = load i32, ptr %by.addr, align 4
  %idx.ext = sext i32 %3 to i64
  %add.ptr = getelementptr inbounds float, ptr %2, i64 %idx.ext
  %4 = load ptr, ptr %p.addr, align 8
  %next = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 1
  store ptr %add.ptr, ptr %next, align 8
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end
  %5 = load i32, ptr %i, align 4
  %6 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %5, %6
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %7 = load ptr, ptr %p.addr, align 8
  %now1 = getelementptr inbounds nuw %struct.pair, ptr %7, i32 0, i32 0
  %8 = load ptr, ptr %now1, align 8
  %9 = load i32, ptr %i, align 4
  %idxprom = sext i32 %9 to i64
  %arrayidx = getelementptr inbounds float, ptr %8, i64 %idxprom
  %10 = load float, ptr %arrayidx, align 4
  %mul = fmul float %10, 2.000000e+00
  %11 = load ptr, ptr %p.addr, align 8
  %next2 = getelementptr inbounds nuw %struct.pair, ptr %11, i32 0, i32 1
  %12 = load ptr, ptr %next2, align 8
  %13 = load i32, ptr %i, align 4
  %idxprom3 = sext i32 %13 to i64
  %arrayidx4 = getelementptr inbounds float, ptr %12, i64 %idxprom3
  store float %mul, ptr %arrayidx4, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %14 = load i32, ptr %i, align 4
  %inc = add nsw i32 %14, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !8

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @stored_global(i32 noundef %n) #0 {
entry:
  %n.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr getelementptr inbounds (float, ptr @table, i64 3), ptr @cursor, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4
  %idxprom = sext i32 %2 to i64
  %arrayidx = getelementptr inbounds [500 x float], ptr @table, i64 0, i64 %idxprom
  %3 = load float, ptr %arrayidx, align 4
  %mul = fmul float %3, 2.000000e+00
  %4 = load ptr, ptr @cursor, align 8
  %5 = load i32, ptr %i, align 4
  %idxprom1 = sext i32 %5 to i64
  %arrayidx2 = getelementptr inbounds float, ptr %4, i64 %idxprom1
  store float %mul, ptr %arrayidx2, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %6 = load i32, ptr %i, align 4
  %inc = add nsw i32 %6, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !9

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @returned(ptr noundef %a, i32 noundef %n) #0 {
entry:
  %a.addr = alloca ptr, align 8
  %n.addr = alloca i32, align 4
  %body = alloca ptr, align 8
  %i = alloca i32, align 4
  store ptr %a, ptr %a.addr, align 8
  store i32 %n, ptr %n.addr, align 4
  %0 = load ptr, ptr %a.addr, align 8
  %call = call ptr @skip_header(ptr noundef %0)
  store ptr %call, ptr %body, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4
  %2 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %1, %2
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %body, align 8
  %4 = load i32, ptr %i, align 4
  %idxprom = sext i32 %4 to i64
  %arrayidx = getelementptr inbounds float, ptr %3, i64 %idxprom
  %5 = load float, ptr %arrayidx, align 4
  %mul = fmul float %5, 2.000000e+00
  %6 = load ptr, ptr %a.addr, align 8
  %7 = load i32, ptr %i, align 4
  %idxprom1 = sext i32 %7 to i64
  %arrayidx2 = getelementptr inbounds float, ptr %6, i64 %idxprom1
  store float %mul, ptr %arrayidx2, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4
  %inc = add nsw i32 %8, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !10

for.end:                                          ; preds = %for.cond
  ret void
}

declare ptr @skip_header(ptr noundef) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @masked(ptr noundef %a, i32 noundef %n) #0 {
entry:
  %a.addr = alloca ptr, align 8
  %n.addr = alloca i32, align 4
  %low = alloca ptr, align 8
  %i = alloca i32, align 4
  store ptr %a, ptr %a.addr, align 8
  store i32 %n, ptr %n.addr, align 4
  %0 = load ptr, ptr %a.addr, align 8
  %aligned_result = call ptr @llvm.ptrmask.p0.i64(ptr %0, i64 -64)
  store ptr %aligned_result, ptr %low, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4
  %2 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %1, %2
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %low, align 8
  %4 = load i32, ptr %i, align 4
  %idxprom = sext i32 %4 to i64
  %arrayidx = getelementptr inbounds float, ptr %3, i64 %idxprom
  %5 = load float, ptr %arrayidx, align 4
  %mul = fmul float %5, 2.000000e+00
  %6 = load ptr, ptr %a.addr, align 8
  %7 = load i32, ptr %i, align 4
  %idxprom1 = sext i32 %7 to i64
  %arrayidx2 = getelementptr inbounds float, ptr %6, i64 %idxprom1
  store float %mul, ptr %arrayidx2, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4
  %inc = add nsw i32 %8, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !11

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare ptr @llvm.ptrmask.p0.i64(ptr, i64) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @aliased(i32 noundef %n) #0 {
entry:
  %n.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4
  %add = add nsw i32 %2, 1
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds [500 x float], ptr @synonym, i64 0, i64 %idxprom
  %3 = load float, ptr %arrayidx, align 4
  %mul = fmul float %3, 2.000000e+00
  %4 = load i32, ptr %i, align 4
  %idxprom1 = sext i32 %4 to i64
  %arrayidx2 = getelementptr inbounds [500 x float], ptr @table, i64 0, i64 %idxprom1
  store float %mul, ptr %arrayidx2, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %5 = load i32, ptr %i, align 4
  %inc = add nsw i32 %5, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !12

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @either_pair(ptr noundef %a, ptr noundef %b, i32 noundef %first, i32 noundef %n) #0 {
entry:
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %first.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %from = alloca ptr, align 8
  %to = alloca ptr, align 8
  %i = alloca i32, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %b, ptr %b.addr, align 8
  store i32 %first, ptr %first.addr, align 4
  store i32 %n, ptr %n.addr, align 4
  %0 = load i32, ptr %first.addr, align 4
  %tobool = icmp ne i32 %0, 0
  br i1 %tobool, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %1 = load ptr, ptr %a.addr, align 8
  br label %cond.end

cond.false:                                       ; preds = %entry
  %2 = load ptr, ptr %b.addr, align 8
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr [ %1, %cond.true ], [ %2, %cond.false ]
  store ptr %cond, ptr %from, align 8
  %3 = load i32, ptr %first.addr, align 4
  %tobool1 = icmp ne i32 %3, 0
  br i1 %tobool1, label %cond.true2, label %cond.false3

cond.true2:                                       ; preds = %cond.end
  %4 = load ptr, ptr %a.addr, align 8
  %add.ptr = getelementptr inbounds float, ptr %4, i64 1
  br label %cond.end5

cond.false3:                                      ; preds = %cond.end
  %5 = load ptr, ptr %b.addr, align 8
  %add.ptr4 = getelementptr inbounds float, ptr %5, i64 1
  br label %cond.end5

cond.end5:                                        ; preds = %cond.false3, %cond.true2
  %cond6 = phi ptr [ %add.ptr, %cond.true2 ], [ %add.ptr4, %cond.false3 ]
  store ptr %cond6, ptr %to, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %cond.end5
  %6 = load i32, ptr %i, align 4
  %7 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %6, %7
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %8 = load ptr, ptr %from, align 8
  %9 = load i32, ptr %i, align 4
  %idxprom = sext i32 %9 to i64
  %arrayidx = getelementptr inbounds float, ptr %8, i64 %idxprom
  %10 = load float, ptr %arrayidx, align 4
  %mul = fmul float %10, 2.000000e+00
  %11 = load ptr, ptr %to, align 8
  %12 = load i32, ptr %i, align 4
  %idxprom7 = sext i32 %12 to i64
  %arrayidx8 = getelementptr inbounds float, ptr %11, i64 %idxprom7
  store float %mul, ptr %arrayidx8, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %13 = load i32, ptr %i, align 4
  %inc = add nsw i32 %13, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !13

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @swapped(ptr noundef %a, ptr noundef %b, i32 noundef %steps, i32 noundef %n) #0 {
entry:
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %steps.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %old = alloca ptr, align 8
  store ptr %a, ptr %a.addr, align 8
  store ptr %b, ptr %b.addr, align 8
  store i32 %steps, ptr %steps.addr, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 0, ptr %t, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc9, %entry
  %0 = load i32, ptr %t, align 4
  %1 = load i32, ptr %steps.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end11

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %i, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %i, align 4
  %3 = load i32, ptr %n.addr, align 4
  %cmp2 = icmp slt i32 %2, %3
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %a.addr, align 8
  %5 = load i32, ptr %i, align 4
  %idxprom = sext i32 %5 to i64
  %arrayidx = getelementptr inbounds float, ptr %4, i64 %idxprom
  %6 = load float, ptr %arrayidx, align 4
  %7 = load ptr, ptr %a.addr, align 8
  %8 = load i32, ptr %i, align 4
  %add = add nsw i32 %8, 1
  %idxprom4 = sext i32 %add to i64
  %arrayidx5 = getelementptr inbounds float, ptr %7, i64 %idxprom4
  %9 = load float, ptr %arrayidx5, align 4
  %add6 = fadd float %6, %9
  %10 = load ptr, ptr %b.addr, align 8
  %11 = load i32, ptr %i, align 4
  %idxprom7 = sext i32 %11 to i64
  %arrayidx8 = getelementptr inbounds float, ptr %10, i64 %idxprom7
  store float %add6, ptr %arrayidx8, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %12 = load i32, ptr %i, align 4
  %inc = add nsw i32 %12, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond1, !llvm.loop !14

for.end:                                          ; preds = %for.cond1
  %13 = load ptr, ptr %a.addr, align 8
  store ptr %13, ptr %old, align 8
  %14 = load ptr, ptr %b.addr, align 8
  store ptr %14, ptr %a.addr, align 8
  %15 = load ptr, ptr %old, align 8
  store ptr %15, ptr %b.addr, align 8
  br label %for.inc9

for.inc9:                                         ; preds = %for.end
  %16 = load i32, ptr %t, align 4
  %inc10 = add nsw i32 %16, 1
  store i32 %inc10, ptr %t, align 4
  br label %for.cond, !llvm.loop !15

for.end11:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @swapped_in_memory(ptr noundef %p, i32 noundef %steps, i32 noundef %n) #0 {
entry:
  %p.addr = alloca ptr, align 8
  %steps.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %old = alloca ptr, align 8
  store ptr %p, ptr %p.addr, align 8
  store i32 %steps, ptr %steps.addr, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 0, ptr %t, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc14, %entry
  %0 = load i32, ptr %t, align 4
  %1 = load i32, ptr %steps.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end16

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %i, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %i, align 4
  %3 = load i32, ptr %n.addr, align 4
  %cmp2 = icmp slt i32 %2, %3
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %p.addr, align 8
  %now = getelementptr inbounds nuw %struct.pair, ptr %4, i32 0, i32 0
  %5 = load ptr, ptr %now, align 8
  %6 = load i32, ptr %i, align 4
  %idxprom = sext i32 %6 to i64
  %arrayidx = getelementptr inbounds float, ptr %5, i64 %idxprom
  %7 = load float, ptr %arrayidx, align 4
  %8 = load ptr, ptr %p.addr, align 8
  %now4 = getelementptr inbounds nuw %struct.pair, ptr %8, i32 0, i32 0
  %9 = load ptr, ptr %now4, align 8
  %10 = load i32, ptr %i, align 4
  %add = add nsw i32 %10, 1
  %idxprom5 = sext i32 %add to i64
  %arrayidx6 = getelementptr inbounds float, ptr %9, i64 %idxprom5
  %11 = load float, ptr %arrayidx6, align 4
  %add7 = fadd float %7, %11
  %12 = load ptr, ptr %p.addr, align 8
  %next = getelementptr inbounds nuw %struct.pair, ptr %12, i32 0, i32 1
  %13 = load ptr, ptr %next, align 8
  %14 = load i32, ptr %i, align 4
  %idxprom8 = sext i32 %14 to i64
  %arrayidx9 = getelementptr inbounds float, ptr %13, i64 %idxprom8
  store float %add7, ptr %arrayidx9, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %15 = load i32, ptr %i, align 4
  %inc = add nsw i32 %15, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond1, !llvm.loop !16

for.end:                                          ; preds = %for.cond1
  %16 = load ptr, ptr %p.addr, align 8
  %now10 = getelementptr inbounds nuw %struct.pair, ptr %16, i32 0, i32 0
  %17 = load ptr, ptr %now10, align 8
  store ptr %17, ptr %old, align 8
  %18 = load ptr, ptr %p.addr, align 8
  %next11 = getelementptr inbounds nuw %struct.pair, ptr %18, i32 0, i32 1
  %19 = load ptr, ptr %next11, align 8
  %20 = load ptr, ptr %p.addr, align 8
  %now12 = getelementptr inbounds nuw %struct.pair, ptr %20, i32 0, i32 0
  store ptr %19, ptr %now12, align 8
  %21 = load ptr, ptr %old, align 8
  %22 = load ptr, ptr %p.addr, align 8
  %next13 = getelementptr inbounds nuw %struct.pair, ptr %22, i32 0, i32 1
  store ptr %21, ptr %next13, align 8
  br label %for.inc14

for.inc14:                                        ; preds = %for.end
  %23 = load i32, ptr %t, align 4
  %inc15 = add nsw i32 %23, 1
  store i32 %inc15, ptr %t, align 4
  br label %for.cond, !llvm.loop !17

for.end16:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @two_strides(ptr noundef %a, i64 noundef %k, i64 noundef %l, i32 noundef %n) #0 {
entry:
  %a.addr = alloca ptr, align 8
  %k.addr = alloca i64, align 8
  %l.addr = alloca i64, align 8
  %n.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store ptr %a, ptr %a.addr, align 8
  store i64 %k, ptr %k.addr, align 8
  store i64 %l, ptr %l.addr, align 8
  store i32 %n, ptr %n.addr, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i32, ptr %i, align 4
  %conv = sext i32 %3 to i64
  %4 = load i64, ptr %l.addr, align 8
  %mul = mul nsw i64 %conv, %4
  %arrayidx = getelementptr inbounds float, ptr %2, i64 %mul
  %5 = load float, ptr %arrayidx, align 4
  %mul1 = fmul float %5, 2.000000e+00
  %6 = load ptr, ptr %a.addr, align 8
  %7 = load i32, ptr %i, align 4
  %conv2 = sext i32 %7 to i64
  %8 = load i64, ptr %k.addr, align 8
  %mul3 = mul nsw i64 %conv2, %8
  %arrayidx4 = getelementptr inbounds float, ptr %6, i64 %mul3
  store float %mul1, ptr %arrayidx4, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4
  %inc = add nsw i32 %9, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !18

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @beyond_the_step(ptr noundef %a, i32 noundef %k, i32 noundef %n) #0 {
entry:
  %a.addr = alloca ptr, align 8
  %k.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store ptr %a, ptr %a.addr, align 8
  store i32 %k, ptr %k.addr, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i32, ptr %n.addr, align 4
  %div = sdiv i32 %3, 2
  %idxprom = sext i32 %div to i64
  %arrayidx = getelementptr inbounds float, ptr %2, i64 %idxprom
  %4 = load float, ptr %arrayidx, align 4
  %add = fadd float %4, 1.000000e+00
  %5 = load ptr, ptr %a.addr, align 8
  %6 = load i32, ptr %i, align 4
  %idxprom1 = sext i32 %6 to i64
  %arrayidx2 = getelementptr inbounds float, ptr %5, i64 %idxprom1
  store float %add, ptr %arrayidx2, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %k.addr, align 4
  %8 = load i32, ptr %i, align 4
  %add3 = add nsw i32 %8, %7
  store i32 %add3, ptr %i, align 4
  br label %for.cond, !llvm.loop !19

for.end:                                          ; preds = %for.cond
  ret void
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!9 = distinct !{!9, !6}
!10 = distinct !{!10, !6}
!11 = distinct !{!11, !6}
!12 = distinct !{!12, !6}
!13 = distinct !{!13, !6}
!14 = distinct !{!14, !6}
!15 = distinct !{!15, !6}
!16 = distinct !{!16, !6}
!17 = distinct !{!17, !6}
!18 = distinct !{!18, !6}
!19 = distinct !{!19, !6}
