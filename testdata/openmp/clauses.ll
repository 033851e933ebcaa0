; ModuleID = 'clauses.c'
source_filename = "clauses.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@a = dso_local global [64 x i32] zeroinitializer, align 16, !dbg !0
@grid = dso_local global [64 x [64 x i32]] zeroinitializer, align 16, !dbg !36
@b = dso_local global [64 x i32] zeroinitializer, align 16, !dbg !33
@__const.scratch.t = private unnamed_addr constant [4 x i32] [i32 1, i32 2, i32 3, i32 4], align 16
@bins = dso_local global [8 x i32] zeroinitializer, align 16, !dbg !40
@shared = dso_local global i32 0, align 4, !dbg !45
@own = dso_local thread_local global i32 0, align 4, !dbg !47
@main.x = internal global [64 x double] zeroinitializer, align 16, !dbg !5
@.str = private unnamed_addr constant [5 x i8] c"%lx\0A\00", align 1, !dbg !27

; Function Attrs: nounwind uwtable
define dso_local i32 @scalars(i32 noundef %n) #0 !dbg !59 {
entry:
  %n.addr = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %t = alloca i32, align 4
  %last = alloca i32, align 4
  %k = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4, !tbaa !55
    #dbg_declare(ptr %n.addr, !63, !DIExpression(), !69)
    #dbg_declare(ptr %i, !64, !DIExpression(), !70)
    #dbg_declare(ptr %j, !65, !DIExpression(), !71)
    #dbg_declare(ptr %t, !66, !DIExpression(), !72)
    #dbg_declare(ptr %last, !67, !DIExpression(), !73)
  store i32 -1, ptr %last, align 4, !dbg !74, !tbaa !55
    #dbg_declare(ptr %k, !68, !DIExpression(), !75)
  store i32 0, ptr %k, align 4, !dbg !76, !tbaa !55
  store i32 0, ptr %i, align 4, !dbg !77, !tbaa !55
  br label %for.cond, !dbg !79

for.cond:                                         ; preds = %for.inc8, %entry
  %0 = load i32, ptr %i, align 4, !dbg !80, !tbaa !55
  %1 = load i32, ptr %n.addr, align 4, !dbg !82, !tbaa !55
  %cmp = icmp slt i32 %0, %1, !dbg !83
  br i1 %cmp, label %for.body, label %for.end10, !dbg !84

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %j, align 4, !dbg !85, !tbaa !55
  br label %for.cond1, !dbg !87

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !88, !tbaa !55
  %3 = load i32, ptr %n.addr, align 4, !dbg !90, !tbaa !55
  %cmp2 = icmp slt i32 %2, %3, !dbg !91
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !92

for.body3:                                        ; preds = %for.cond1
  %4 = load i32, ptr %j, align 4, !dbg !93, !tbaa !55
  %idxprom = sext i32 %4 to i64, !dbg !95
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !95
  %5 = load i32, ptr %arrayidx, align 4, !dbg !96, !tbaa !55
  store i32 %5, ptr %t, align 4, !dbg !97, !tbaa !55
  %6 = load i32, ptr %t, align 4, !dbg !98, !tbaa !55
  %7 = load i32, ptr %t, align 4, !dbg !99, !tbaa !55
  %mul = mul nsw i32 %6, %7, !dbg !100
  %8 = load i32, ptr %i, align 4, !dbg !101, !tbaa !55
  %idxprom4 = sext i32 %8 to i64, !dbg !102
  %arrayidx5 = getelementptr inbounds [64 x [64 x i32]], ptr @grid, i64 0, i64 %idxprom4, !dbg !102
  %9 = load i32, ptr %j, align 4, !dbg !103, !tbaa !55
  %idxprom6 = sext i32 %9 to i64, !dbg !102
  %arrayidx7 = getelementptr inbounds [64 x i32], ptr %arrayidx5, i64 0, i64 %idxprom6, !dbg !102
  %10 = load i32, ptr %arrayidx7, align 4, !dbg !104, !tbaa !55
  %add = add nsw i32 %10, %mul, !dbg !105
  store i32 %add, ptr %arrayidx7, align 4, !dbg !106, !tbaa !55
  br label %for.inc, !dbg !107

for.inc:                                          ; preds = %for.body3
  %11 = load i32, ptr %j, align 4, !dbg !108, !tbaa !55
  %inc = add nsw i32 %11, 1, !dbg !109
  store i32 %inc, ptr %j, align 4, !dbg !110, !tbaa !55
  br label %for.cond1, !dbg !111, !llvm.loop !112

for.end:                                          ; preds = %for.cond1
  br label %for.inc8, !dbg !117

for.inc8:                                         ; preds = %for.end
  %12 = load i32, ptr %i, align 4, !dbg !118, !tbaa !55
  %inc9 = add nsw i32 %12, 1, !dbg !119
  store i32 %inc9, ptr %i, align 4, !dbg !120, !tbaa !55
  br label %for.cond, !dbg !121, !llvm.loop !122

for.end10:                                        ; preds = %for.cond
  store i32 0, ptr %i, align 4, !dbg !125, !tbaa !55
  br label %for.cond11, !dbg !127

for.cond11:                                       ; preds = %for.inc19, %for.end10
  %13 = load i32, ptr %i, align 4, !dbg !128, !tbaa !55
  %14 = load i32, ptr %n.addr, align 4, !dbg !130, !tbaa !55
  %cmp12 = icmp slt i32 %13, %14, !dbg !131
  br i1 %cmp12, label %for.body13, label %for.end21, !dbg !132

for.body13:                                       ; preds = %for.cond11
  %15 = load i32, ptr %i, align 4, !dbg !133, !tbaa !55
  %idxprom14 = sext i32 %15 to i64, !dbg !135
  %arrayidx15 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom14, !dbg !135
  %16 = load i32, ptr %arrayidx15, align 4, !dbg !136, !tbaa !55
  store i32 %16, ptr %last, align 4, !dbg !137, !tbaa !55
  %17 = load i32, ptr %k, align 4, !dbg !138, !tbaa !55
  %18 = load i32, ptr %i, align 4, !dbg !139, !tbaa !55
  %idxprom16 = sext i32 %18 to i64, !dbg !140
  %arrayidx17 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom16, !dbg !140
  store i32 %17, ptr %arrayidx17, align 4, !dbg !141, !tbaa !55
  %19 = load i32, ptr %k, align 4, !dbg !142, !tbaa !55
  %add18 = add nsw i32 %19, 3, !dbg !143
  store i32 %add18, ptr %k, align 4, !dbg !144, !tbaa !55
  br label %for.inc19, !dbg !145

for.inc19:                                        ; preds = %for.body13
  %20 = load i32, ptr %i, align 4, !dbg !146, !tbaa !55
  %inc20 = add nsw i32 %20, 1, !dbg !147
  store i32 %inc20, ptr %i, align 4, !dbg !148, !tbaa !55
  br label %for.cond11, !dbg !149, !llvm.loop !150

for.end21:                                        ; preds = %for.cond11
  %21 = load i32, ptr %last, align 4, !dbg !153, !tbaa !55
  %22 = load i32, ptr %k, align 4, !dbg !154, !tbaa !55
  %add22 = add nsw i32 %21, %22, !dbg !155
  ret i32 %add22, !dbg !156
}

; Function Attrs: nounwind uwtable
define dso_local i32 @scratch(i32 noundef %n) #0 !dbg !157 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca [4 x i32], align 16
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4, !tbaa !55
    #dbg_declare(ptr %n.addr, !159, !DIExpression(), !170)
    #dbg_declare(ptr %t, !160, !DIExpression(), !171)
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %t, ptr align 16 @__const.scratch.t, i64 16, i1 false), !dbg !172
    #dbg_declare(ptr %i, !164, !DIExpression(), !173)
  store i32 0, ptr %i, align 4, !dbg !174, !tbaa !55
  br label %for.cond, !dbg !175

for.cond:                                         ; preds = %for.inc8, %entry
  %0 = load i32, ptr %i, align 4, !dbg !176, !tbaa !55
  %1 = load i32, ptr %n.addr, align 4, !dbg !177, !tbaa !55
  %cmp = icmp slt i32 %0, %1, !dbg !178
  br i1 %cmp, label %for.body, label %for.end10, !dbg !179

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !166, !DIExpression(), !180)
  store i32 0, ptr %j, align 4, !dbg !181, !tbaa !55
  br label %for.cond1, !dbg !182

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !183, !tbaa !55
  %cmp2 = icmp slt i32 %2, 2, !dbg !185
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !186

for.body3:                                        ; preds = %for.cond1
  %3 = load i32, ptr %i, align 4, !dbg !187, !tbaa !55
  %4 = load i32, ptr %j, align 4, !dbg !188, !tbaa !55
  %add = add nsw i32 %3, %4, !dbg !189
  %5 = load i32, ptr %j, align 4, !dbg !190, !tbaa !55
  %idxprom = sext i32 %5 to i64, !dbg !191
  %arrayidx = getelementptr inbounds [4 x i32], ptr %t, i64 0, i64 %idxprom, !dbg !191
  store i32 %add, ptr %arrayidx, align 4, !dbg !192, !tbaa !55
  br label %for.inc, !dbg !193

for.inc:                                          ; preds = %for.body3
  %6 = load i32, ptr %j, align 4, !dbg !194, !tbaa !55
  %inc = add nsw i32 %6, 1, !dbg !195
  store i32 %inc, ptr %j, align 4, !dbg !196, !tbaa !55
  br label %for.cond1, !dbg !197, !llvm.loop !198

for.end:                                          ; preds = %for.cond1
  %arrayidx4 = getelementptr inbounds [4 x i32], ptr %t, i64 0, i64 0, !dbg !201
  %7 = load i32, ptr %arrayidx4, align 16, !dbg !201, !tbaa !55
  %arrayidx5 = getelementptr inbounds [4 x i32], ptr %t, i64 0, i64 1, !dbg !202
  %8 = load i32, ptr %arrayidx5, align 4, !dbg !202, !tbaa !55
  %mul = mul nsw i32 %7, %8, !dbg !203
  %9 = load i32, ptr %i, align 4, !dbg !204, !tbaa !55
  %idxprom6 = sext i32 %9 to i64, !dbg !205
  %arrayidx7 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom6, !dbg !205
  store i32 %mul, ptr %arrayidx7, align 4, !dbg !206, !tbaa !55
  br label %for.inc8, !dbg !207

for.inc8:                                         ; preds = %for.end
  %10 = load i32, ptr %i, align 4, !dbg !208, !tbaa !55
  %inc9 = add nsw i32 %10, 1, !dbg !209
  store i32 %inc9, ptr %i, align 4, !dbg !210, !tbaa !55
  br label %for.cond, !dbg !211, !llvm.loop !212

for.end10:                                        ; preds = %for.cond
  %11 = load i32, ptr %n.addr, align 4, !dbg !215, !tbaa !55
  %and = and i32 %11, 3, !dbg !216
  %idxprom11 = sext i32 %and to i64, !dbg !217
  %arrayidx12 = getelementptr inbounds [4 x i32], ptr %t, i64 0, i64 %idxprom11, !dbg !217
  %12 = load i32, ptr %arrayidx12, align 4, !dbg !218, !tbaa !55
  ret i32 %12, !dbg !219
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @reductions(i32 noundef %n, ptr noundef %x) #0 !dbg !220 {
entry:
  %n.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %top = alloca i32, align 4
  %all = alloca i32, align 4
  %status = alloca i32, align 4
  %at = alloca i32, align 4
  %least = alloca i32, align 4
  %sum = alloca double, align 8
  %i = alloca i32, align 4
  %i17 = alloca i32, align 4
  %i26 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4, !tbaa !55
    #dbg_declare(ptr %n.addr, !226, !DIExpression(), !240)
  store ptr %x, ptr %x.addr, align 8, !tbaa !241
    #dbg_declare(ptr %x.addr, !227, !DIExpression(), !244)
    #dbg_declare(ptr %top, !228, !DIExpression(), !245)
  store i32 0, ptr %top, align 4, !dbg !246, !tbaa !55
    #dbg_declare(ptr %all, !229, !DIExpression(), !247)
  store i32 1, ptr %all, align 4, !dbg !248, !tbaa !55
    #dbg_declare(ptr %status, !230, !DIExpression(), !249)
  store i32 3, ptr %status, align 4, !dbg !250, !tbaa !55
    #dbg_declare(ptr %at, !231, !DIExpression(), !251)
  store i32 0, ptr %at, align 4, !dbg !252, !tbaa !55
    #dbg_declare(ptr %least, !232, !DIExpression(), !253)
  store i32 99, ptr %least, align 4, !dbg !254, !tbaa !55
    #dbg_declare(ptr %sum, !233, !DIExpression(), !255)
  store double 0.000000e+00, ptr %sum, align 8, !dbg !256, !tbaa !257
    #dbg_declare(ptr %i, !234, !DIExpression(), !259)
  store i32 0, ptr %i, align 4, !dbg !260, !tbaa !55
  br label %for.cond, !dbg !261

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !262, !tbaa !55
  %1 = load i32, ptr %n.addr, align 4, !dbg !264, !tbaa !55
  %cmp = icmp slt i32 %0, %1, !dbg !265
  br i1 %cmp, label %for.body, label %for.end, !dbg !266

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !267, !tbaa !55
  %idxprom = sext i32 %2 to i64, !dbg !270
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !270
  %3 = load i32, ptr %arrayidx, align 4, !dbg !270, !tbaa !55
  %4 = load i32, ptr %top, align 4, !dbg !271, !tbaa !55
  %cmp1 = icmp sgt i32 %3, %4, !dbg !272
  br i1 %cmp1, label %if.then, label %if.end, !dbg !273

if.then:                                          ; preds = %for.body
  %5 = load i32, ptr %i, align 4, !dbg !274, !tbaa !55
  %idxprom2 = sext i32 %5 to i64, !dbg !275
  %arrayidx3 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom2, !dbg !275
  %6 = load i32, ptr %arrayidx3, align 4, !dbg !276, !tbaa !55
  store i32 %6, ptr %top, align 4, !dbg !277, !tbaa !55
  br label %if.end, !dbg !278

if.end:                                           ; preds = %if.then, %for.body
  %7 = load i32, ptr %i, align 4, !dbg !279, !tbaa !55
  %idxprom4 = sext i32 %7 to i64, !dbg !281
  %arrayidx5 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom4, !dbg !281
  %8 = load i32, ptr %arrayidx5, align 4, !dbg !281, !tbaa !55
  %cmp6 = icmp eq i32 %8, 7, !dbg !282
  br i1 %cmp6, label %if.then7, label %if.end8, !dbg !283

if.then7:                                         ; preds = %if.end
  store i32 9, ptr %status, align 4, !dbg !284, !tbaa !55
  br label %if.end8, !dbg !285

if.end8:                                          ; preds = %if.then7, %if.end
  %9 = load i32, ptr %all, align 4, !dbg !286, !tbaa !55
  %tobool = icmp ne i32 %9, 0, !dbg !287
  br i1 %tobool, label %land.rhs, label %land.end, !dbg !288

land.rhs:                                         ; preds = %if.end8
  %10 = load i32, ptr %i, align 4, !dbg !289, !tbaa !55
  %idxprom9 = sext i32 %10 to i64, !dbg !290
  %arrayidx10 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom9, !dbg !290
  %11 = load i32, ptr %arrayidx10, align 4, !dbg !290, !tbaa !55
  %cmp11 = icmp sgt i32 %11, 0, !dbg !291
  br label %land.end

land.end:                                         ; preds = %land.rhs, %if.end8
  %12 = phi i1 [ false, %if.end8 ], [ %cmp11, %land.rhs ], !dbg !292
  %land.ext = zext i1 %12 to i32, !dbg !293
  store i32 %land.ext, ptr %all, align 4, !dbg !294, !tbaa !55
  %13 = load i32, ptr %i, align 4, !dbg !295, !tbaa !55
  %idxprom12 = sext i32 %13 to i64, !dbg !296
  %arrayidx13 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom12, !dbg !296
  %14 = load i32, ptr %arrayidx13, align 4, !dbg !296, !tbaa !55
  %and = and i32 %14, 7, !dbg !297
  %idxprom14 = sext i32 %and to i64, !dbg !298
  %arrayidx15 = getelementptr inbounds [8 x i32], ptr @bins, i64 0, i64 %idxprom14, !dbg !298
  %15 = load i32, ptr %arrayidx15, align 4, !dbg !299, !tbaa !55
  %inc = add nsw i32 %15, 1, !dbg !300
  store i32 %inc, ptr %arrayidx15, align 4, !dbg !301, !tbaa !55
  br label %for.inc, !dbg !302

for.inc:                                          ; preds = %land.end
  %16 = load i32, ptr %i, align 4, !dbg !303, !tbaa !55
  %inc16 = add nsw i32 %16, 1, !dbg !304
  store i32 %inc16, ptr %i, align 4, !dbg !305, !tbaa !55
  br label %for.cond, !dbg !306, !llvm.loop !307

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %i17, !236, !DIExpression(), !310)
  store i32 0, ptr %i17, align 4, !dbg !311, !tbaa !55
  br label %for.cond18, !dbg !312

for.cond18:                                       ; preds = %for.inc23, %for.end
  %17 = load i32, ptr %i17, align 4, !dbg !313, !tbaa !55
  %18 = load i32, ptr %n.addr, align 4, !dbg !315, !tbaa !55
  %cmp19 = icmp slt i32 %17, %18, !dbg !316
  br i1 %cmp19, label %for.body20, label %for.end25, !dbg !317

for.body20:                                       ; preds = %for.cond18
  %19 = load ptr, ptr %x.addr, align 8, !dbg !318, !tbaa !241
  %20 = load i32, ptr %i17, align 4, !dbg !319, !tbaa !55
  %idxprom21 = sext i32 %20 to i64, !dbg !318
  %arrayidx22 = getelementptr inbounds double, ptr %19, i64 %idxprom21, !dbg !318
  %21 = load double, ptr %arrayidx22, align 8, !dbg !318, !tbaa !257
  %22 = load double, ptr %sum, align 8, !dbg !320, !tbaa !257
  %add = fadd double %22, %21, !dbg !321
  store double %add, ptr %sum, align 8, !dbg !322, !tbaa !257
  br label %for.inc23, !dbg !323

for.inc23:                                        ; preds = %for.body20
  %23 = load i32, ptr %i17, align 4, !dbg !324, !tbaa !55
  %inc24 = add nsw i32 %23, 1, !dbg !325
  store i32 %inc24, ptr %i17, align 4, !dbg !326, !tbaa !55
  br label %for.cond18, !dbg !327, !llvm.loop !328

for.end25:                                        ; preds = %for.cond18
    #dbg_declare(ptr %i26, !238, !DIExpression(), !331)
  store i32 0, ptr %i26, align 4, !dbg !332, !tbaa !55
  br label %for.cond27, !dbg !333

for.cond27:                                       ; preds = %for.inc37, %for.end25
  %24 = load i32, ptr %i26, align 4, !dbg !334, !tbaa !55
  %25 = load i32, ptr %n.addr, align 4, !dbg !336, !tbaa !55
  %cmp28 = icmp slt i32 %24, %25, !dbg !337
  br i1 %cmp28, label %for.body29, label %for.end39, !dbg !338

for.body29:                                       ; preds = %for.cond27
  %26 = load i32, ptr %i26, align 4, !dbg !339, !tbaa !55
  %idxprom30 = sext i32 %26 to i64, !dbg !341
  %arrayidx31 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom30, !dbg !341
  %27 = load i32, ptr %arrayidx31, align 4, !dbg !341, !tbaa !55
  %28 = load i32, ptr %least, align 4, !dbg !342, !tbaa !55
  %cmp32 = icmp slt i32 %27, %28, !dbg !343
  br i1 %cmp32, label %if.then33, label %if.end36, !dbg !344

if.then33:                                        ; preds = %for.body29
  %29 = load i32, ptr %i26, align 4, !dbg !345, !tbaa !55
  %idxprom34 = sext i32 %29 to i64, !dbg !346
  %arrayidx35 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom34, !dbg !346
  %30 = load i32, ptr %arrayidx35, align 4, !dbg !347, !tbaa !55
  store i32 %30, ptr %least, align 4, !dbg !348, !tbaa !55
  %31 = load i32, ptr %i26, align 4, !dbg !349, !tbaa !55
  store i32 %31, ptr %at, align 4, !dbg !350, !tbaa !55
  br label %if.end36, !dbg !351

if.end36:                                         ; preds = %if.then33, %for.body29
  br label %for.inc37, !dbg !352

for.inc37:                                        ; preds = %if.end36
  %32 = load i32, ptr %i26, align 4, !dbg !353, !tbaa !55
  %inc38 = add nsw i32 %32, 1, !dbg !354
  store i32 %inc38, ptr %i26, align 4, !dbg !355, !tbaa !55
  br label %for.cond27, !dbg !356, !llvm.loop !357

for.end39:                                        ; preds = %for.cond27
  %33 = load i32, ptr %top, align 4, !dbg !360, !tbaa !55
  %34 = load i32, ptr %all, align 4, !dbg !361, !tbaa !55
  %add40 = add nsw i32 %33, %34, !dbg !362
  %35 = load i32, ptr %status, align 4, !dbg !363, !tbaa !55
  %add41 = add nsw i32 %add40, %35, !dbg !364
  %36 = load i32, ptr %at, align 4, !dbg !365, !tbaa !55
  %add42 = add nsw i32 %add41, %36, !dbg !366
  %37 = load double, ptr %sum, align 8, !dbg !367, !tbaa !257
  %cmp43 = fcmp ogt double %37, 2.000000e+00, !dbg !368
  %conv = zext i1 %cmp43 to i32, !dbg !368
  %add44 = add nsw i32 %add42, %conv, !dbg !369
  ret i32 %add44, !dbg !370
}

; Function Attrs: nounwind uwtable
define dso_local i32 @other_ways(i32 noundef %n) #0 !dbg !371 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %p = alloca ptr, align 8
  %first = alloca i32, align 4
  %once = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4, !tbaa !55
    #dbg_declare(ptr %n.addr, !373, !DIExpression(), !380)
    #dbg_declare(ptr %t, !374, !DIExpression(), !381)
  store i32 0, ptr %t, align 4, !dbg !382, !tbaa !55
    #dbg_declare(ptr %p, !375, !DIExpression(), !383)
  store ptr %t, ptr %p, align 8, !dbg !384, !tbaa !385
    #dbg_declare(ptr %first, !377, !DIExpression(), !387)
  store i32 2, ptr %first, align 4, !dbg !388, !tbaa !55
    #dbg_declare(ptr %once, !378, !DIExpression(), !389)
  store i32 0, ptr %once, align 4, !dbg !390, !tbaa !55
    #dbg_declare(ptr %i, !379, !DIExpression(), !391)
  store i32 0, ptr %i, align 4, !dbg !392, !tbaa !55
  br label %for.cond, !dbg !394

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !395, !tbaa !55
  %1 = load i32, ptr %n.addr, align 4, !dbg !397, !tbaa !55
  %cmp = icmp slt i32 %0, %1, !dbg !398
  br i1 %cmp, label %for.body, label %for.end, !dbg !399

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !400, !tbaa !55
  %idxprom = sext i32 %2 to i64, !dbg !402
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !402
  %3 = load i32, ptr %arrayidx, align 4, !dbg !403, !tbaa !55
  %4 = load ptr, ptr %p, align 8, !dbg !404, !tbaa !385
  store i32 %3, ptr %4, align 4, !dbg !405, !tbaa !55
  %5 = load i32, ptr %t, align 4, !dbg !406, !tbaa !55
  %6 = load i32, ptr %i, align 4, !dbg !407, !tbaa !55
  %idxprom1 = sext i32 %6 to i64, !dbg !408
  %arrayidx2 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom1, !dbg !408
  %7 = load i32, ptr %arrayidx2, align 4, !dbg !409, !tbaa !55
  %add = add nsw i32 %7, %5, !dbg !410
  store i32 %add, ptr %arrayidx2, align 4, !dbg !411, !tbaa !55
  br label %for.inc, !dbg !412

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4, !dbg !413, !tbaa !55
  %inc = add nsw i32 %8, 1, !dbg !414
  store i32 %inc, ptr %i, align 4, !dbg !415, !tbaa !55
  br label %for.cond, !dbg !416, !llvm.loop !417

for.end:                                          ; preds = %for.cond
  store i32 0, ptr %i, align 4, !dbg !420, !tbaa !55
  br label %for.cond3, !dbg !422

for.cond3:                                        ; preds = %for.inc11, %for.end
  %9 = load i32, ptr %i, align 4, !dbg !423, !tbaa !55
  %10 = load i32, ptr %n.addr, align 4, !dbg !425, !tbaa !55
  %cmp4 = icmp slt i32 %9, %10, !dbg !426
  br i1 %cmp4, label %for.body5, label %for.end13, !dbg !427

for.body5:                                        ; preds = %for.cond3
  %11 = load i32, ptr %i, align 4, !dbg !428, !tbaa !55
  %idxprom6 = sext i32 %11 to i64, !dbg !430
  %arrayidx7 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom6, !dbg !430
  %12 = load i32, ptr %arrayidx7, align 4, !dbg !431, !tbaa !55
  store i32 %12, ptr @shared, align 4, !dbg !432, !tbaa !55
  %call = call i32 @twice_shared(), !dbg !433
  %13 = load i32, ptr %i, align 4, !dbg !434, !tbaa !55
  %idxprom8 = sext i32 %13 to i64, !dbg !435
  %arrayidx9 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom8, !dbg !435
  %14 = load i32, ptr %arrayidx9, align 4, !dbg !436, !tbaa !55
  %add10 = add nsw i32 %14, %call, !dbg !437
  store i32 %add10, ptr %arrayidx9, align 4, !dbg !438, !tbaa !55
  br label %for.inc11, !dbg !439

for.inc11:                                        ; preds = %for.body5
  %15 = load i32, ptr %i, align 4, !dbg !440, !tbaa !55
  %inc12 = add nsw i32 %15, 1, !dbg !441
  store i32 %inc12, ptr %i, align 4, !dbg !442, !tbaa !55
  br label %for.cond3, !dbg !443, !llvm.loop !444

for.end13:                                        ; preds = %for.cond3
  store i32 0, ptr %i, align 4, !dbg !447, !tbaa !55
  br label %for.cond14, !dbg !449

for.cond14:                                       ; preds = %for.inc20, %for.end13
  %16 = load i32, ptr %i, align 4, !dbg !450, !tbaa !55
  %17 = load i32, ptr %n.addr, align 4, !dbg !452, !tbaa !55
  %cmp15 = icmp slt i32 %16, %17, !dbg !453
  br i1 %cmp15, label %for.body16, label %for.end22, !dbg !454

for.body16:                                       ; preds = %for.cond14
  %18 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @own), !dbg !455
  %19 = load i32, ptr %18, align 4, !dbg !455, !tbaa !55
  %20 = load i32, ptr %i, align 4, !dbg !456, !tbaa !55
  %idxprom17 = sext i32 %20 to i64, !dbg !457
  %arrayidx18 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom17, !dbg !457
  %21 = load i32, ptr %arrayidx18, align 4, !dbg !458, !tbaa !55
  %add19 = add nsw i32 %21, %19, !dbg !459
  store i32 %add19, ptr %arrayidx18, align 4, !dbg !460, !tbaa !55
  br label %for.inc20, !dbg !461

for.inc20:                                        ; preds = %for.body16
  %22 = load i32, ptr %i, align 4, !dbg !462, !tbaa !55
  %inc21 = add nsw i32 %22, 1, !dbg !463
  store i32 %inc21, ptr %i, align 4, !dbg !464, !tbaa !55
  br label %for.cond14, !dbg !465, !llvm.loop !466

for.end22:                                        ; preds = %for.cond14
  %23 = load i32, ptr %first, align 4, !dbg !469, !tbaa !55
  store i32 %23, ptr %i, align 4, !dbg !471, !tbaa !55
  br label %for.cond23, !dbg !472

for.cond23:                                       ; preds = %for.inc31, %for.end22
  %24 = load i32, ptr %i, align 4, !dbg !473, !tbaa !55
  %25 = load i32, ptr %n.addr, align 4, !dbg !475, !tbaa !55
  %cmp24 = icmp slt i32 %24, %25, !dbg !476
  br i1 %cmp24, label %for.body25, label %for.end33, !dbg !477

for.body25:                                       ; preds = %for.cond23
  %26 = load i32, ptr %i, align 4, !dbg !478, !tbaa !55
  %idxprom26 = sext i32 %26 to i64, !dbg !480
  %arrayidx27 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom26, !dbg !480
  %27 = load i32, ptr %arrayidx27, align 4, !dbg !481, !tbaa !55
  store i32 %27, ptr %first, align 4, !dbg !482, !tbaa !55
  %28 = load i32, ptr %first, align 4, !dbg !483, !tbaa !55
  %29 = load i32, ptr %i, align 4, !dbg !484, !tbaa !55
  %idxprom28 = sext i32 %29 to i64, !dbg !485
  %arrayidx29 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom28, !dbg !485
  %30 = load i32, ptr %arrayidx29, align 4, !dbg !486, !tbaa !55
  %add30 = add nsw i32 %30, %28, !dbg !487
  store i32 %add30, ptr %arrayidx29, align 4, !dbg !488, !tbaa !55
  br label %for.inc31, !dbg !489

for.inc31:                                        ; preds = %for.body25
  %31 = load i32, ptr %i, align 4, !dbg !490, !tbaa !55
  %inc32 = add nsw i32 %31, 1, !dbg !491
  store i32 %inc32, ptr %i, align 4, !dbg !492, !tbaa !55
  br label %for.cond23, !dbg !493, !llvm.loop !494

for.end33:                                        ; preds = %for.cond23
  store i32 0, ptr %i, align 4, !dbg !497, !tbaa !55
  br label %for.cond34, !dbg !499

for.cond34:                                       ; preds = %for.inc43, %for.end33
  %32 = load i32, ptr %i, align 4, !dbg !500, !tbaa !55
  %33 = load i32, ptr %n.addr, align 4, !dbg !502, !tbaa !55
  %cmp35 = icmp slt i32 %32, %33, !dbg !503
  br i1 %cmp35, label %for.body36, label %for.end45, !dbg !504

for.body36:                                       ; preds = %for.cond34
  %34 = load i32, ptr %i, align 4, !dbg !505, !tbaa !55
  %cmp37 = icmp eq i32 %34, 5, !dbg !508
  br i1 %cmp37, label %if.then, label %if.end, !dbg !509

if.then:                                          ; preds = %for.body36
  %35 = load i32, ptr %i, align 4, !dbg !510, !tbaa !55
  %idxprom38 = sext i32 %35 to i64, !dbg !511
  %arrayidx39 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom38, !dbg !511
  %36 = load i32, ptr %arrayidx39, align 4, !dbg !512, !tbaa !55
  store i32 %36, ptr %once, align 4, !dbg !513, !tbaa !55
  br label %if.end, !dbg !514

if.end:                                           ; preds = %if.then, %for.body36
  %37 = load i32, ptr %i, align 4, !dbg !515, !tbaa !55
  %idxprom40 = sext i32 %37 to i64, !dbg !516
  %arrayidx41 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom40, !dbg !516
  %38 = load i32, ptr %arrayidx41, align 4, !dbg !517, !tbaa !55
  %inc42 = add nsw i32 %38, 1, !dbg !518
  store i32 %inc42, ptr %arrayidx41, align 4, !dbg !519, !tbaa !55
  br label %for.inc43, !dbg !520

for.inc43:                                        ; preds = %if.end
  %39 = load i32, ptr %i, align 4, !dbg !521, !tbaa !55
  %inc44 = add nsw i32 %39, 1, !dbg !522
  store i32 %inc44, ptr %i, align 4, !dbg !523, !tbaa !55
  br label %for.cond34, !dbg !524, !llvm.loop !525

for.end45:                                        ; preds = %for.cond34
  %40 = load i32, ptr getelementptr inbounds ([64 x i32], ptr @a, i64 0, i64 1), align 4, !dbg !528, !tbaa !55
  %and = and i32 %40, 1, !dbg !530
  store i32 %and, ptr %i, align 4, !dbg !531, !tbaa !55
  br label %for.cond46, !dbg !532

for.cond46:                                       ; preds = %for.inc52, %for.end45
  %41 = load i32, ptr %i, align 4, !dbg !533, !tbaa !55
  %42 = load i32, ptr %n.addr, align 4, !dbg !535, !tbaa !55
  %cmp47 = icmp slt i32 %41, %42, !dbg !536
  br i1 %cmp47, label %for.body48, label %for.end54, !dbg !537

for.body48:                                       ; preds = %for.cond46
  %43 = load i32, ptr %i, align 4, !dbg !538, !tbaa !55
  %idxprom49 = sext i32 %43 to i64, !dbg !539
  %arrayidx50 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom49, !dbg !539
  %44 = load i32, ptr %arrayidx50, align 4, !dbg !540, !tbaa !55
  %inc51 = add nsw i32 %44, 1, !dbg !541
  store i32 %inc51, ptr %arrayidx50, align 4, !dbg !542, !tbaa !55
  br label %for.inc52, !dbg !543

for.inc52:                                        ; preds = %for.body48
  %45 = load i32, ptr %i, align 4, !dbg !544, !tbaa !55
  %inc53 = add nsw i32 %45, 1, !dbg !545
  store i32 %inc53, ptr %i, align 4, !dbg !546, !tbaa !55
  br label %for.cond46, !dbg !547, !llvm.loop !548

for.end54:                                        ; preds = %for.cond46
  store i32 1, ptr %i, align 4, !dbg !551, !tbaa !55
  br label %for.cond55, !dbg !553

for.cond55:                                       ; preds = %for.inc61, %for.end54
  %46 = load i32, ptr %i, align 4, !dbg !554, !tbaa !55
  %47 = load i32, ptr %n.addr, align 4, !dbg !556, !tbaa !55
  %cmp56 = icmp slt i32 %46, %47, !dbg !557
  br i1 %cmp56, label %for.body57, label %for.end63, !dbg !558

for.body57:                                       ; preds = %for.cond55
  %48 = load i32, ptr %i, align 4, !dbg !559, !tbaa !55
  %idxprom58 = sext i32 %48 to i64, !dbg !560
  %arrayidx59 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom58, !dbg !560
  %49 = load i32, ptr %arrayidx59, align 4, !dbg !561, !tbaa !55
  %inc60 = add nsw i32 %49, 1, !dbg !562
  store i32 %inc60, ptr %arrayidx59, align 4, !dbg !563, !tbaa !55
  br label %for.inc61, !dbg !564

for.inc61:                                        ; preds = %for.body57
  %50 = load i32, ptr %i, align 4, !dbg !565, !tbaa !55
  %inc62 = add nsw i32 %50, 1, !dbg !566
  store i32 %inc62, ptr %i, align 4, !dbg !567, !tbaa !55
  br label %for.cond55, !dbg !568, !llvm.loop !569

for.end63:                                        ; preds = %for.cond55
  %51 = load i32, ptr %i, align 4, !dbg !572, !tbaa !55
  %52 = load i32, ptr %once, align 4, !dbg !573, !tbaa !55
  %add64 = add nsw i32 %51, %52, !dbg !574
  ret i32 %add64, !dbg !575
}

; Function Attrs: nounwind uwtable
define internal i32 @twice_shared() #0 !dbg !576 {
entry:
  %0 = load i32, ptr @shared, align 4, !dbg !577, !tbaa !55
  %mul = mul nsw i32 2, %0, !dbg !578
  ret i32 %mul, !dbg !579
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #2

; Function Attrs: nounwind uwtable
define dso_local void @other_forms(i32 noundef %n) #0 !dbg !580 {
entry:
  %n.addr = alloca i32, align 4
  %k = alloca i32, align 4
  %i = alloca i32, align 4
  %i8 = alloca i32, align 4
  %i18 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4, !tbaa !55
    #dbg_declare(ptr %n.addr, !584, !DIExpression(), !593)
    #dbg_declare(ptr %k, !585, !DIExpression(), !594)
  store i32 0, ptr %k, align 4, !dbg !595, !tbaa !55
    #dbg_declare(ptr %i, !586, !DIExpression(), !596)
  store i32 0, ptr %i, align 4, !dbg !597, !tbaa !55
  br label %for.cond, !dbg !596

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !598, !tbaa !55
  %1 = load i32, ptr %n.addr, align 4, !dbg !598, !tbaa !55
  %cmp = icmp slt i32 %0, %1, !dbg !600
  br i1 %cmp, label %for.body, label %for.end, !dbg !601

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !602, !tbaa !55
  %idxprom = sext i32 %2 to i64, !dbg !603
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !603
  %3 = load i32, ptr %arrayidx, align 4, !dbg !604, !tbaa !55
  %inc = add nsw i32 %3, 1, !dbg !605
  store i32 %inc, ptr %arrayidx, align 4, !dbg !606, !tbaa !55
  br label %for.inc, !dbg !607

for.inc:                                          ; preds = %for.body
  %4 = load i32, ptr %i, align 4, !dbg !598, !tbaa !55
  %inc1 = add nsw i32 %4, 1, !dbg !608
  store i32 %inc1, ptr %i, align 4, !dbg !609, !tbaa !55
  br label %for.cond, !dbg !598, !llvm.loop !610

for.end:                                          ; preds = %for.cond
  br label %while.cond, !dbg !612

while.cond:                                       ; preds = %while.body, %for.end
  %5 = load i32, ptr %k, align 4, !dbg !613, !tbaa !55
  %6 = load i32, ptr %n.addr, align 4, !dbg !614, !tbaa !55
  %cmp2 = icmp slt i32 %5, %6, !dbg !615
  br i1 %cmp2, label %while.body, label %while.end, !dbg !616

while.body:                                       ; preds = %while.cond
  %7 = load i32, ptr %k, align 4, !dbg !617, !tbaa !55
  %inc3 = add nsw i32 %7, 1, !dbg !618
  store i32 %inc3, ptr %k, align 4, !dbg !619, !tbaa !55
  %idxprom4 = sext i32 %7 to i64, !dbg !620
  %arrayidx5 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom4, !dbg !620
  %8 = load i32, ptr %arrayidx5, align 4, !dbg !621, !tbaa !55
  %inc6 = add nsw i32 %8, 1, !dbg !622
  store i32 %inc6, ptr %arrayidx5, align 4, !dbg !623, !tbaa !55
  br label %while.cond, !dbg !612, !llvm.loop !624

while.end:                                        ; preds = %while.cond
  %9 = load i32, ptr %n.addr, align 4, !dbg !625, !tbaa !55
  %cmp7 = icmp sgt i32 %9, 3, !dbg !626
  br i1 %cmp7, label %if.then, label %if.end, !dbg !627

if.then:                                          ; preds = %while.end
    #dbg_declare(ptr %i8, !588, !DIExpression(), !628)
  store i32 0, ptr %i8, align 4, !dbg !629, !tbaa !55
  br label %for.cond9, !dbg !630

for.cond9:                                        ; preds = %for.inc15, %if.then
  %10 = load i32, ptr %i8, align 4, !dbg !631, !tbaa !55
  %11 = load i32, ptr %n.addr, align 4, !dbg !633, !tbaa !55
  %cmp10 = icmp slt i32 %10, %11, !dbg !634
  br i1 %cmp10, label %for.body11, label %for.end17, !dbg !635

for.body11:                                       ; preds = %for.cond9
  %12 = load i32, ptr %i8, align 4, !dbg !636, !tbaa !55
  %idxprom12 = sext i32 %12 to i64, !dbg !637
  %arrayidx13 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom12, !dbg !637
  %13 = load i32, ptr %arrayidx13, align 4, !dbg !638, !tbaa !55
  %inc14 = add nsw i32 %13, 1, !dbg !639
  store i32 %inc14, ptr %arrayidx13, align 4, !dbg !640, !tbaa !55
  br label %for.inc15, !dbg !641

for.inc15:                                        ; preds = %for.body11
  %14 = load i32, ptr %i8, align 4, !dbg !642, !tbaa !55
  %inc16 = add nsw i32 %14, 1, !dbg !643
  store i32 %inc16, ptr %i8, align 4, !dbg !644, !tbaa !55
  br label %for.cond9, !dbg !645, !llvm.loop !646

for.end17:                                        ; preds = %for.cond9
  br label %if.end, !dbg !648

if.end:                                           ; preds = %for.end17, %while.end
    #dbg_declare(ptr %i18, !591, !DIExpression(), !649)
  store i32 0, ptr %i18, align 4, !dbg !650, !tbaa !55
  br label %for.cond19, !dbg !651

for.cond19:                                       ; preds = %for.inc26, %if.end
  %15 = load i32, ptr %i18, align 4, !dbg !652, !tbaa !55
  %16 = load i32, ptr %n.addr, align 4, !dbg !654, !tbaa !55
  %cmp20 = icmp slt i32 %15, %16, !dbg !655
  br i1 %cmp20, label %for.body21, label %for.end28, !dbg !656

for.body21:                                       ; preds = %for.cond19
  %17 = load i32, ptr %i18, align 4, !dbg !657, !tbaa !55
  %idxprom22 = sext i32 %17 to i64, !dbg !659
  %arrayidx23 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom22, !dbg !659
  %18 = load i32, ptr %arrayidx23, align 4, !dbg !660, !tbaa !55
  %inc24 = add nsw i32 %18, 1, !dbg !661
  store i32 %inc24, ptr %arrayidx23, align 4, !dbg !662, !tbaa !55
  %19 = load i32, ptr %i18, align 4, !dbg !663, !tbaa !55
  %inc25 = add nsw i32 %19, 1, !dbg !664
  store i32 %inc25, ptr %i18, align 4, !dbg !665, !tbaa !55
  br label %for.inc26, !dbg !666

for.inc26:                                        ; preds = %for.body21
  %20 = load i32, ptr %i18, align 4, !dbg !667, !tbaa !55
  %inc27 = add nsw i32 %20, 1, !dbg !668
  store i32 %inc27, ptr %i18, align 4, !dbg !669, !tbaa !55
  br label %for.cond19, !dbg !670, !llvm.loop !671

for.end28:                                        ; preds = %for.cond19
  ret void, !dbg !674
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !7 {
entry:
  %retval = alloca i32, align 4
  %n = alloca i32, align 4
  %hash = alloca i64, align 8
  %i = alloca i32, align 4
  %i25 = alloca i32, align 4
  store i32 0, ptr %retval, align 4
    #dbg_declare(ptr %n, !12, !DIExpression(), !675)
  store volatile i32 0, ptr %n, align 4, !dbg !676, !tbaa !55
  br label %for.cond, !dbg !677

for.cond:                                         ; preds = %for.inc55, %entry
  %0 = load volatile i32, ptr %n, align 4, !dbg !678, !tbaa !55
  %cmp = icmp slt i32 %0, 64, !dbg !679
  br i1 %cmp, label %for.body, label %for.end57, !dbg !680

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %hash, !15, !DIExpression(), !681)
  %1 = load volatile i32, ptr %n, align 4, !dbg !682, !tbaa !55
  %2 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @own), !dbg !683
  store i32 %1, ptr %2, align 4, !dbg !684, !tbaa !55
  %conv = sext i32 %1 to i64, !dbg !685
  store i64 %conv, ptr %hash, align 8, !dbg !686, !tbaa !687
    #dbg_declare(ptr %i, !19, !DIExpression(), !689)
  store volatile i32 0, ptr %i, align 4, !dbg !690, !tbaa !55
  br label %for.cond1, !dbg !691

for.cond1:                                        ; preds = %for.inc, %for.body
  %3 = load volatile i32, ptr %i, align 4, !dbg !692, !tbaa !55
  %cmp2 = icmp slt i32 %3, 64, !dbg !694
  br i1 %cmp2, label %for.body4, label %for.end, !dbg !695

for.body4:                                        ; preds = %for.cond1
  %4 = load volatile i32, ptr %i, align 4, !dbg !696, !tbaa !55
  %mul = mul nsw i32 %4, 7, !dbg !697
  %rem = srem i32 %mul, 41, !dbg !698
  %5 = load volatile i32, ptr %i, align 4, !dbg !699, !tbaa !55
  %idxprom = sext i32 %5 to i64, !dbg !700
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !700
  store i32 %rem, ptr %arrayidx, align 4, !dbg !701, !tbaa !55
  %6 = load volatile i32, ptr %i, align 4, !dbg !702, !tbaa !55
  %7 = load volatile i32, ptr %i, align 4, !dbg !703, !tbaa !55
  %idxprom5 = sext i32 %7 to i64, !dbg !704
  %arrayidx6 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom5, !dbg !704
  store i32 %6, ptr %arrayidx6, align 4, !dbg !705, !tbaa !55
  %8 = load volatile i32, ptr %i, align 4, !dbg !706, !tbaa !55
  %add = add nsw i32 %8, 3, !dbg !707
  %conv7 = sitofp i32 %add to double, !dbg !708
  %div = fdiv double 1.000000e+00, %conv7, !dbg !709
  %9 = load volatile i32, ptr %i, align 4, !dbg !710, !tbaa !55
  %idxprom8 = sext i32 %9 to i64, !dbg !711
  %arrayidx9 = getelementptr inbounds [64 x double], ptr @main.x, i64 0, i64 %idxprom8, !dbg !711
  store double %div, ptr %arrayidx9, align 8, !dbg !712, !tbaa !257
  br label %for.inc, !dbg !713

for.inc:                                          ; preds = %for.body4
  %10 = load volatile i32, ptr %i, align 4, !dbg !714, !tbaa !55
  %inc = add nsw i32 %10, 1, !dbg !715
  store volatile i32 %inc, ptr %i, align 4, !dbg !716, !tbaa !55
  br label %for.cond1, !dbg !717, !llvm.loop !718

for.end:                                          ; preds = %for.cond1
  %11 = load i64, ptr %hash, align 8, !dbg !721, !tbaa !687
  %mul10 = mul i64 31, %11, !dbg !722
  %12 = load volatile i32, ptr %n, align 4, !dbg !723, !tbaa !55
  %call = call i32 @scalars(i32 noundef %12), !dbg !724
  %conv11 = sext i32 %call to i64, !dbg !724
  %add12 = add i64 %mul10, %conv11, !dbg !725
  store i64 %add12, ptr %hash, align 8, !dbg !726, !tbaa !687
  %13 = load i64, ptr %hash, align 8, !dbg !727, !tbaa !687
  %mul13 = mul i64 31, %13, !dbg !728
  %14 = load volatile i32, ptr %n, align 4, !dbg !729, !tbaa !55
  %call14 = call i32 @scratch(i32 noundef %14), !dbg !730
  %conv15 = sext i32 %call14 to i64, !dbg !730
  %add16 = add i64 %mul13, %conv15, !dbg !731
  store i64 %add16, ptr %hash, align 8, !dbg !732, !tbaa !687
  %15 = load i64, ptr %hash, align 8, !dbg !733, !tbaa !687
  %mul17 = mul i64 31, %15, !dbg !734
  %16 = load volatile i32, ptr %n, align 4, !dbg !735, !tbaa !55
  %call18 = call i32 @reductions(i32 noundef %16, ptr noundef @main.x), !dbg !736
  %conv19 = sext i32 %call18 to i64, !dbg !736
  %add20 = add i64 %mul17, %conv19, !dbg !737
  store i64 %add20, ptr %hash, align 8, !dbg !738, !tbaa !687
  %17 = load i64, ptr %hash, align 8, !dbg !739, !tbaa !687
  %mul21 = mul i64 31, %17, !dbg !740
  %18 = load volatile i32, ptr %n, align 4, !dbg !741, !tbaa !55
  %call22 = call i32 @other_ways(i32 noundef %18), !dbg !742
  %conv23 = sext i32 %call22 to i64, !dbg !742
  %add24 = add i64 %mul21, %conv23, !dbg !743
  store i64 %add24, ptr %hash, align 8, !dbg !744, !tbaa !687
  %19 = load volatile i32, ptr %n, align 4, !dbg !745, !tbaa !55
  call void @other_forms(i32 noundef %19), !dbg !746
    #dbg_declare(ptr %i25, !21, !DIExpression(), !747)
  store volatile i32 0, ptr %i25, align 4, !dbg !748, !tbaa !55
  br label %for.cond26, !dbg !749

for.cond26:                                       ; preds = %for.inc51, %for.end
  %20 = load volatile i32, ptr %i25, align 4, !dbg !750, !tbaa !55
  %cmp27 = icmp slt i32 %20, 64, !dbg !752
  br i1 %cmp27, label %for.body29, label %for.end53, !dbg !753

for.body29:                                       ; preds = %for.cond26
  %21 = load i64, ptr %hash, align 8, !dbg !754, !tbaa !687
  %mul30 = mul i64 31, %21, !dbg !755
  %22 = load volatile i32, ptr %i25, align 4, !dbg !756, !tbaa !55
  %idxprom31 = sext i32 %22 to i64, !dbg !757
  %arrayidx32 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom31, !dbg !757
  %23 = load i32, ptr %arrayidx32, align 4, !dbg !757, !tbaa !55
  %conv33 = sext i32 %23 to i64, !dbg !757
  %add34 = add i64 %mul30, %conv33, !dbg !758
  %24 = load volatile i32, ptr %i25, align 4, !dbg !759, !tbaa !55
  %idxprom35 = sext i32 %24 to i64, !dbg !760
  %arrayidx36 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom35, !dbg !760
  %25 = load i32, ptr %arrayidx36, align 4, !dbg !760, !tbaa !55
  %mul37 = mul nsw i32 7, %25, !dbg !761
  %conv38 = sext i32 %mul37 to i64, !dbg !762
  %add39 = add i64 %add34, %conv38, !dbg !763
  %26 = load volatile i32, ptr %i25, align 4, !dbg !764, !tbaa !55
  %idxprom40 = sext i32 %26 to i64, !dbg !765
  %arrayidx41 = getelementptr inbounds [64 x [64 x i32]], ptr @grid, i64 0, i64 %idxprom40, !dbg !765
  %27 = load volatile i32, ptr %i25, align 4, !dbg !766, !tbaa !55
  %div42 = sdiv i32 %27, 2, !dbg !767
  %idxprom43 = sext i32 %div42 to i64, !dbg !765
  %arrayidx44 = getelementptr inbounds [64 x i32], ptr %arrayidx41, i64 0, i64 %idxprom43, !dbg !765
  %28 = load i32, ptr %arrayidx44, align 4, !dbg !765, !tbaa !55
  %conv45 = sext i32 %28 to i64, !dbg !765
  %add46 = add i64 %add39, %conv45, !dbg !768
  %29 = load volatile i32, ptr %i25, align 4, !dbg !769, !tbaa !55
  %and = and i32 %29, 7, !dbg !770
  %idxprom47 = sext i32 %and to i64, !dbg !771
  %arrayidx48 = getelementptr inbounds [8 x i32], ptr @bins, i64 0, i64 %idxprom47, !dbg !771
  %30 = load i32, ptr %arrayidx48, align 4, !dbg !771, !tbaa !55
  %conv49 = sext i32 %30 to i64, !dbg !771
  %add50 = add i64 %add46, %conv49, !dbg !772
  store i64 %add50, ptr %hash, align 8, !dbg !773, !tbaa !687
  br label %for.inc51, !dbg !774

for.inc51:                                        ; preds = %for.body29
  %31 = load volatile i32, ptr %i25, align 4, !dbg !775, !tbaa !55
  %inc52 = add nsw i32 %31, 1, !dbg !776
  store volatile i32 %inc52, ptr %i25, align 4, !dbg !777, !tbaa !55
  br label %for.cond26, !dbg !778, !llvm.loop !779

for.end53:                                        ; preds = %for.cond26
  %32 = load i64, ptr %hash, align 8, !dbg !782, !tbaa !687
  %call54 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef %32), !dbg !783
  br label %for.inc55, !dbg !784

for.inc55:                                        ; preds = %for.end53
  %33 = load volatile i32, ptr %n, align 4, !dbg !785, !tbaa !55
  %add56 = add nsw i32 %33, 9, !dbg !786
  store volatile i32 %add56, ptr %n, align 4, !dbg !787, !tbaa !55
  br label %for.cond, !dbg !788, !llvm.loop !789

for.end57:                                        ; preds = %for.cond
  %34 = load i32, ptr %retval, align 4, !dbg !792
  ret i32 %34, !dbg !793
}

declare !dbg !794 i32 @printf(ptr noundef, ...) #3

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!49, !50, !51, !52, !53, !54}
!llvm.errno.tbaa = !{!55}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "a", scope: !2, file: !3, line: 3, type: !35, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "clauses.c", directory: ".", checksumkind: CSK_MD5, checksum: "f0dd091131f63e6b8f0d9390f41ce23f")
!4 = !{!5, !27, !0, !33, !36, !40, !45, !47}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "x", scope: !7, file: !3, line: 56, type: !23, isLocal: true, isDefinition: true)
!7 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 55, type: !8, scopeLine: 55, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !11, keyInstructions: true)
!8 = !DISubroutineType(types: !9)
!9 = !{!10}
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !{!12, !15, !19, !21}
!12 = !DILocalVariable(name: "n", scope: !13, file: !3, line: 57, type: !14)
!13 = distinct !DILexicalBlock(scope: !7, file: !3, line: 57, column: 3)
!14 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !10)
!15 = !DILocalVariable(name: "hash", scope: !16, file: !3, line: 58, type: !18)
!16 = distinct !DILexicalBlock(scope: !17, file: !3, line: 57, column: 44)
!17 = distinct !DILexicalBlock(scope: !13, file: !3, line: 57, column: 3)
!18 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!19 = !DILocalVariable(name: "i", scope: !20, file: !3, line: 59, type: !14)
!20 = distinct !DILexicalBlock(scope: !16, file: !3, line: 59, column: 5)
!21 = !DILocalVariable(name: "i", scope: !22, file: !3, line: 62, type: !14)
!22 = distinct !DILexicalBlock(scope: !16, file: !3, line: 62, column: 5)
!23 = !DICompositeType(tag: DW_TAG_array_type, baseType: !24, size: 4096, elements: !25)
!24 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!25 = !{!26}
!26 = !DISubrange(count: 64)
!27 = !DIGlobalVariableExpression(var: !28, expr: !DIExpression())
!28 = distinct !DIGlobalVariable(scope: null, file: !3, line: 63, type: !29, isLocal: true, isDefinition: true)
!29 = !DICompositeType(tag: DW_TAG_array_type, baseType: !30, size: 40, elements: !31)
!30 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!31 = !{!32}
!32 = !DISubrange(count: 5)
!33 = !DIGlobalVariableExpression(var: !34, expr: !DIExpression())
!34 = distinct !DIGlobalVariable(name: "b", scope: !2, file: !3, line: 3, type: !35, isLocal: false, isDefinition: true)
!35 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, size: 2048, elements: !25)
!36 = !DIGlobalVariableExpression(var: !37, expr: !DIExpression())
!37 = distinct !DIGlobalVariable(name: "grid", scope: !2, file: !3, line: 3, type: !38, isLocal: false, isDefinition: true)
!38 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, size: 131072, elements: !39)
!39 = !{!26, !26}
!40 = !DIGlobalVariableExpression(var: !41, expr: !DIExpression())
!41 = distinct !DIGlobalVariable(name: "bins", scope: !2, file: !3, line: 3, type: !42, isLocal: false, isDefinition: true)
!42 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, size: 256, elements: !43)
!43 = !{!44}
!44 = !DISubrange(count: 8)
!45 = !DIGlobalVariableExpression(var: !46, expr: !DIExpression())
!46 = distinct !DIGlobalVariable(name: "shared", scope: !2, file: !3, line: 3, type: !10, isLocal: false, isDefinition: true)
!47 = !DIGlobalVariableExpression(var: !48, expr: !DIExpression())
!48 = distinct !DIGlobalVariable(name: "own", scope: !2, file: !3, line: 4, type: !10, isLocal: false, isDefinition: true)
!49 = !{i32 7, !"Dwarf Version", i32 5}
!50 = !{i32 2, !"Debug Info Version", i32 3}
!51 = !{i32 1, !"wchar_size", i32 4}
!52 = !{i32 8, !"PIC Level", i32 2}
!53 = !{i32 7, !"PIE Level", i32 2}
!54 = !{i32 7, !"uwtable", i32 2}
!55 = !{!56, !56, i64 0}
!56 = !{!"int", !57, i64 0}
!57 = !{!"omnipotent char", !58, i64 0}
!58 = !{!"Simple C/C++ TBAA"}
!59 = distinct !DISubprogram(name: "scalars", scope: !3, file: !3, line: 7, type: !60, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !62, keyInstructions: true)
!60 = !DISubroutineType(types: !61)
!61 = !{!10, !10}
!62 = !{!63, !64, !65, !66, !67, !68}
!63 = !DILocalVariable(name: "n", arg: 1, scope: !59, file: !3, line: 7, type: !10)
!64 = !DILocalVariable(name: "i", scope: !59, file: !3, line: 8, type: !10)
!65 = !DILocalVariable(name: "j", scope: !59, file: !3, line: 8, type: !10)
!66 = !DILocalVariable(name: "t", scope: !59, file: !3, line: 8, type: !10)
!67 = !DILocalVariable(name: "last", scope: !59, file: !3, line: 8, type: !10)
!68 = !DILocalVariable(name: "k", scope: !59, file: !3, line: 8, type: !10)
!69 = !DILocation(line: 7, column: 17, scope: !59)
!70 = !DILocation(line: 8, column: 7, scope: !59)
!71 = !DILocation(line: 8, column: 10, scope: !59)
!72 = !DILocation(line: 8, column: 13, scope: !59)
!73 = !DILocation(line: 8, column: 16, scope: !59)
!74 = !DILocation(line: 8, column: 16, scope: !59, atomGroup: 1, atomRank: 1)
!75 = !DILocation(line: 8, column: 27, scope: !59)
!76 = !DILocation(line: 8, column: 27, scope: !59, atomGroup: 2, atomRank: 1)
!77 = !DILocation(line: 9, column: 10, scope: !78, atomGroup: 3, atomRank: 1)
!78 = distinct !DILexicalBlock(scope: !59, file: !3, line: 9, column: 3)
!79 = !DILocation(line: 9, column: 8, scope: !78)
!80 = !DILocation(line: 9, column: 15, scope: !81)
!81 = distinct !DILexicalBlock(scope: !78, file: !3, line: 9, column: 3)
!82 = !DILocation(line: 9, column: 19, scope: !81)
!83 = !DILocation(line: 9, column: 17, scope: !81, atomGroup: 4, atomRank: 1)
!84 = !DILocation(line: 9, column: 3, scope: !78, atomGroup: 5, atomRank: 1)
!85 = !DILocation(line: 10, column: 12, scope: !86, atomGroup: 6, atomRank: 1)
!86 = distinct !DILexicalBlock(scope: !81, file: !3, line: 10, column: 5)
!87 = !DILocation(line: 10, column: 10, scope: !86)
!88 = !DILocation(line: 10, column: 17, scope: !89)
!89 = distinct !DILexicalBlock(scope: !86, file: !3, line: 10, column: 5)
!90 = !DILocation(line: 10, column: 21, scope: !89)
!91 = !DILocation(line: 10, column: 19, scope: !89, atomGroup: 7, atomRank: 1)
!92 = !DILocation(line: 10, column: 5, scope: !86, atomGroup: 8, atomRank: 1)
!93 = !DILocation(line: 10, column: 37, scope: !94)
!94 = distinct !DILexicalBlock(scope: !89, file: !3, line: 10, column: 29)
!95 = !DILocation(line: 10, column: 35, scope: !94)
!96 = !DILocation(line: 10, column: 35, scope: !94, atomGroup: 9, atomRank: 2)
!97 = !DILocation(line: 10, column: 33, scope: !94, atomGroup: 9, atomRank: 1)
!98 = !DILocation(line: 10, column: 55, scope: !94)
!99 = !DILocation(line: 10, column: 59, scope: !94)
!100 = !DILocation(line: 10, column: 57, scope: !94)
!101 = !DILocation(line: 10, column: 46, scope: !94)
!102 = !DILocation(line: 10, column: 41, scope: !94)
!103 = !DILocation(line: 10, column: 49, scope: !94)
!104 = !DILocation(line: 10, column: 52, scope: !94)
!105 = !DILocation(line: 10, column: 52, scope: !94, atomGroup: 10, atomRank: 2)
!106 = !DILocation(line: 10, column: 52, scope: !94, atomGroup: 10, atomRank: 1)
!107 = !DILocation(line: 10, column: 62, scope: !94, atomGroup: 12, atomRank: 1)
!108 = !DILocation(line: 10, column: 25, scope: !89)
!109 = !DILocation(line: 10, column: 25, scope: !89, atomGroup: 11, atomRank: 2)
!110 = !DILocation(line: 10, column: 25, scope: !89, atomGroup: 11, atomRank: 1)
!111 = !DILocation(line: 10, column: 5, scope: !89)
!112 = distinct !{!112, !113, !114, !115, !116}
!113 = !DILocation(line: 10, column: 5, scope: !86)
!114 = !DILocation(line: 10, column: 62, scope: !86)
!115 = !{!"llvm.loop.mustprogress"}
!116 = !{!"llvm.loop.unroll.disable"}
!117 = !DILocation(line: 10, column: 62, scope: !86, atomGroup: 14, atomRank: 1)
!118 = !DILocation(line: 9, column: 23, scope: !81)
!119 = !DILocation(line: 9, column: 23, scope: !81, atomGroup: 13, atomRank: 2)
!120 = !DILocation(line: 9, column: 23, scope: !81, atomGroup: 13, atomRank: 1)
!121 = !DILocation(line: 9, column: 3, scope: !81)
!122 = distinct !{!122, !123, !124, !115, !116}
!123 = !DILocation(line: 9, column: 3, scope: !78)
!124 = !DILocation(line: 10, column: 62, scope: !78)
!125 = !DILocation(line: 11, column: 10, scope: !126, atomGroup: 15, atomRank: 1)
!126 = distinct !DILexicalBlock(scope: !59, file: !3, line: 11, column: 3)
!127 = !DILocation(line: 11, column: 8, scope: !126)
!128 = !DILocation(line: 11, column: 15, scope: !129)
!129 = distinct !DILexicalBlock(scope: !126, file: !3, line: 11, column: 3)
!130 = !DILocation(line: 11, column: 19, scope: !129)
!131 = !DILocation(line: 11, column: 17, scope: !129, atomGroup: 16, atomRank: 1)
!132 = !DILocation(line: 11, column: 3, scope: !126, atomGroup: 17, atomRank: 1)
!133 = !DILocation(line: 11, column: 38, scope: !134)
!134 = distinct !DILexicalBlock(scope: !129, file: !3, line: 11, column: 27)
!135 = !DILocation(line: 11, column: 36, scope: !134)
!136 = !DILocation(line: 11, column: 36, scope: !134, atomGroup: 18, atomRank: 2)
!137 = !DILocation(line: 11, column: 34, scope: !134, atomGroup: 18, atomRank: 1)
!138 = !DILocation(line: 11, column: 49, scope: !134, atomGroup: 19, atomRank: 2)
!139 = !DILocation(line: 11, column: 44, scope: !134)
!140 = !DILocation(line: 11, column: 42, scope: !134)
!141 = !DILocation(line: 11, column: 47, scope: !134, atomGroup: 19, atomRank: 1)
!142 = !DILocation(line: 11, column: 54, scope: !134)
!143 = !DILocation(line: 11, column: 54, scope: !134, atomGroup: 20, atomRank: 2)
!144 = !DILocation(line: 11, column: 54, scope: !134, atomGroup: 20, atomRank: 1)
!145 = !DILocation(line: 11, column: 60, scope: !134, atomGroup: 22, atomRank: 1)
!146 = !DILocation(line: 11, column: 23, scope: !129)
!147 = !DILocation(line: 11, column: 23, scope: !129, atomGroup: 21, atomRank: 2)
!148 = !DILocation(line: 11, column: 23, scope: !129, atomGroup: 21, atomRank: 1)
!149 = !DILocation(line: 11, column: 3, scope: !129)
!150 = distinct !{!150, !151, !152, !115, !116}
!151 = !DILocation(line: 11, column: 3, scope: !126)
!152 = !DILocation(line: 11, column: 60, scope: !126)
!153 = !DILocation(line: 12, column: 10, scope: !59)
!154 = !DILocation(line: 12, column: 17, scope: !59)
!155 = !DILocation(line: 12, column: 15, scope: !59, atomGroup: 23, atomRank: 2)
!156 = !DILocation(line: 12, column: 3, scope: !59, atomGroup: 23, atomRank: 1)
!157 = distinct !DISubprogram(name: "scratch", scope: !3, file: !3, line: 14, type: !60, scopeLine: 14, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !158, keyInstructions: true)
!158 = !{!159, !160, !164, !166}
!159 = !DILocalVariable(name: "n", arg: 1, scope: !157, file: !3, line: 14, type: !10)
!160 = !DILocalVariable(name: "t", scope: !157, file: !3, line: 15, type: !161)
!161 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, size: 128, elements: !162)
!162 = !{!163}
!163 = !DISubrange(count: 4)
!164 = !DILocalVariable(name: "i", scope: !165, file: !3, line: 16, type: !10)
!165 = distinct !DILexicalBlock(scope: !157, file: !3, line: 16, column: 3)
!166 = !DILocalVariable(name: "j", scope: !167, file: !3, line: 17, type: !10)
!167 = distinct !DILexicalBlock(scope: !168, file: !3, line: 17, column: 5)
!168 = distinct !DILexicalBlock(scope: !169, file: !3, line: 16, column: 31)
!169 = distinct !DILexicalBlock(scope: !165, file: !3, line: 16, column: 3)
!170 = !DILocation(line: 14, column: 17, scope: !157)
!171 = !DILocation(line: 15, column: 7, scope: !157)
!172 = !DILocation(line: 15, column: 7, scope: !157, atomGroup: 1, atomRank: 1)
!173 = !DILocation(line: 16, column: 12, scope: !165)
!174 = !DILocation(line: 16, column: 12, scope: !165, atomGroup: 2, atomRank: 1)
!175 = !DILocation(line: 16, column: 8, scope: !165)
!176 = !DILocation(line: 16, column: 19, scope: !169)
!177 = !DILocation(line: 16, column: 23, scope: !169)
!178 = !DILocation(line: 16, column: 21, scope: !169, atomGroup: 3, atomRank: 1)
!179 = !DILocation(line: 16, column: 3, scope: !165, atomGroup: 4, atomRank: 1)
!180 = !DILocation(line: 17, column: 14, scope: !167)
!181 = !DILocation(line: 17, column: 14, scope: !167, atomGroup: 5, atomRank: 1)
!182 = !DILocation(line: 17, column: 10, scope: !167)
!183 = !DILocation(line: 17, column: 21, scope: !184)
!184 = distinct !DILexicalBlock(scope: !167, file: !3, line: 17, column: 5)
!185 = !DILocation(line: 17, column: 23, scope: !184, atomGroup: 6, atomRank: 1)
!186 = !DILocation(line: 17, column: 5, scope: !167, atomGroup: 7, atomRank: 1)
!187 = !DILocation(line: 17, column: 40, scope: !184)
!188 = !DILocation(line: 17, column: 44, scope: !184)
!189 = !DILocation(line: 17, column: 42, scope: !184, atomGroup: 8, atomRank: 2)
!190 = !DILocation(line: 17, column: 35, scope: !184)
!191 = !DILocation(line: 17, column: 33, scope: !184)
!192 = !DILocation(line: 17, column: 38, scope: !184, atomGroup: 8, atomRank: 1)
!193 = !DILocation(line: 17, column: 33, scope: !184, atomGroup: 10, atomRank: 1)
!194 = !DILocation(line: 17, column: 29, scope: !184)
!195 = !DILocation(line: 17, column: 29, scope: !184, atomGroup: 9, atomRank: 2)
!196 = !DILocation(line: 17, column: 29, scope: !184, atomGroup: 9, atomRank: 1)
!197 = !DILocation(line: 17, column: 5, scope: !184)
!198 = distinct !{!198, !199, !200, !115, !116}
!199 = !DILocation(line: 17, column: 5, scope: !167)
!200 = !DILocation(line: 17, column: 44, scope: !167)
!201 = !DILocation(line: 18, column: 12, scope: !168)
!202 = !DILocation(line: 18, column: 19, scope: !168)
!203 = !DILocation(line: 18, column: 17, scope: !168, atomGroup: 11, atomRank: 2)
!204 = !DILocation(line: 18, column: 7, scope: !168)
!205 = !DILocation(line: 18, column: 5, scope: !168)
!206 = !DILocation(line: 18, column: 10, scope: !168, atomGroup: 11, atomRank: 1)
!207 = !DILocation(line: 19, column: 3, scope: !168, atomGroup: 13, atomRank: 1)
!208 = !DILocation(line: 16, column: 27, scope: !169)
!209 = !DILocation(line: 16, column: 27, scope: !169, atomGroup: 12, atomRank: 2)
!210 = !DILocation(line: 16, column: 27, scope: !169, atomGroup: 12, atomRank: 1)
!211 = !DILocation(line: 16, column: 3, scope: !169)
!212 = distinct !{!212, !213, !214, !115, !116}
!213 = !DILocation(line: 16, column: 3, scope: !165)
!214 = !DILocation(line: 19, column: 3, scope: !165)
!215 = !DILocation(line: 20, column: 12, scope: !157)
!216 = !DILocation(line: 20, column: 14, scope: !157)
!217 = !DILocation(line: 20, column: 10, scope: !157)
!218 = !DILocation(line: 20, column: 10, scope: !157, atomGroup: 14, atomRank: 2)
!219 = !DILocation(line: 20, column: 3, scope: !157, atomGroup: 14, atomRank: 1)
!220 = distinct !DISubprogram(name: "reductions", scope: !3, file: !3, line: 22, type: !221, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !225, keyInstructions: true)
!221 = !DISubroutineType(types: !222)
!222 = !{!10, !10, !223}
!223 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !224, size: 64)
!224 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !24)
!225 = !{!226, !227, !228, !229, !230, !231, !232, !233, !234, !236, !238}
!226 = !DILocalVariable(name: "n", arg: 1, scope: !220, file: !3, line: 22, type: !10)
!227 = !DILocalVariable(name: "x", arg: 2, scope: !220, file: !3, line: 22, type: !223)
!228 = !DILocalVariable(name: "top", scope: !220, file: !3, line: 23, type: !10)
!229 = !DILocalVariable(name: "all", scope: !220, file: !3, line: 23, type: !10)
!230 = !DILocalVariable(name: "status", scope: !220, file: !3, line: 23, type: !10)
!231 = !DILocalVariable(name: "at", scope: !220, file: !3, line: 23, type: !10)
!232 = !DILocalVariable(name: "least", scope: !220, file: !3, line: 23, type: !10)
!233 = !DILocalVariable(name: "sum", scope: !220, file: !3, line: 24, type: !24)
!234 = !DILocalVariable(name: "i", scope: !235, file: !3, line: 25, type: !10)
!235 = distinct !DILexicalBlock(scope: !220, file: !3, line: 25, column: 3)
!236 = !DILocalVariable(name: "i", scope: !237, file: !3, line: 31, type: !10)
!237 = distinct !DILexicalBlock(scope: !220, file: !3, line: 31, column: 3)
!238 = !DILocalVariable(name: "i", scope: !239, file: !3, line: 32, type: !10)
!239 = distinct !DILexicalBlock(scope: !220, file: !3, line: 32, column: 3)
!240 = !DILocation(line: 22, column: 20, scope: !220)
!241 = !{!242, !242, i64 0}
!242 = !{!"p1 double", !243, i64 0}
!243 = !{!"any pointer", !57, i64 0}
!244 = !DILocation(line: 22, column: 37, scope: !220)
!245 = !DILocation(line: 23, column: 7, scope: !220)
!246 = !DILocation(line: 23, column: 7, scope: !220, atomGroup: 1, atomRank: 1)
!247 = !DILocation(line: 23, column: 16, scope: !220)
!248 = !DILocation(line: 23, column: 16, scope: !220, atomGroup: 2, atomRank: 1)
!249 = !DILocation(line: 23, column: 25, scope: !220)
!250 = !DILocation(line: 23, column: 25, scope: !220, atomGroup: 3, atomRank: 1)
!251 = !DILocation(line: 23, column: 37, scope: !220)
!252 = !DILocation(line: 23, column: 37, scope: !220, atomGroup: 4, atomRank: 1)
!253 = !DILocation(line: 23, column: 45, scope: !220)
!254 = !DILocation(line: 23, column: 45, scope: !220, atomGroup: 5, atomRank: 1)
!255 = !DILocation(line: 24, column: 10, scope: !220)
!256 = !DILocation(line: 24, column: 10, scope: !220, atomGroup: 6, atomRank: 1)
!257 = !{!258, !258, i64 0}
!258 = !{!"double", !57, i64 0}
!259 = !DILocation(line: 25, column: 12, scope: !235)
!260 = !DILocation(line: 25, column: 12, scope: !235, atomGroup: 7, atomRank: 1)
!261 = !DILocation(line: 25, column: 8, scope: !235)
!262 = !DILocation(line: 25, column: 19, scope: !263)
!263 = distinct !DILexicalBlock(scope: !235, file: !3, line: 25, column: 3)
!264 = !DILocation(line: 25, column: 23, scope: !263)
!265 = !DILocation(line: 25, column: 21, scope: !263, atomGroup: 8, atomRank: 1)
!266 = !DILocation(line: 25, column: 3, scope: !235, atomGroup: 9, atomRank: 1)
!267 = !DILocation(line: 26, column: 11, scope: !268)
!268 = distinct !DILexicalBlock(scope: !269, file: !3, line: 26, column: 9)
!269 = distinct !DILexicalBlock(scope: !263, file: !3, line: 25, column: 31)
!270 = !DILocation(line: 26, column: 9, scope: !268)
!271 = !DILocation(line: 26, column: 16, scope: !268)
!272 = !DILocation(line: 26, column: 14, scope: !268, atomGroup: 10, atomRank: 2)
!273 = !DILocation(line: 26, column: 14, scope: !268, atomGroup: 10, atomRank: 1)
!274 = !DILocation(line: 26, column: 29, scope: !268)
!275 = !DILocation(line: 26, column: 27, scope: !268)
!276 = !DILocation(line: 26, column: 27, scope: !268, atomGroup: 11, atomRank: 2)
!277 = !DILocation(line: 26, column: 25, scope: !268, atomGroup: 11, atomRank: 1)
!278 = !DILocation(line: 26, column: 21, scope: !268)
!279 = !DILocation(line: 27, column: 11, scope: !280)
!280 = distinct !DILexicalBlock(scope: !269, file: !3, line: 27, column: 9)
!281 = !DILocation(line: 27, column: 9, scope: !280)
!282 = !DILocation(line: 27, column: 14, scope: !280, atomGroup: 12, atomRank: 2)
!283 = !DILocation(line: 27, column: 14, scope: !280, atomGroup: 12, atomRank: 1)
!284 = !DILocation(line: 27, column: 27, scope: !280, atomGroup: 13, atomRank: 1)
!285 = !DILocation(line: 27, column: 20, scope: !280)
!286 = !DILocation(line: 28, column: 11, scope: !269)
!287 = !DILocation(line: 28, column: 11, scope: !269, atomGroup: 15, atomRank: 2)
!288 = !DILocation(line: 28, column: 15, scope: !269, atomGroup: 15, atomRank: 1)
!289 = !DILocation(line: 28, column: 20, scope: !269)
!290 = !DILocation(line: 28, column: 18, scope: !269)
!291 = !DILocation(line: 28, column: 23, scope: !269)
!292 = !DILocation(line: 0, scope: !269)
!293 = !DILocation(line: 28, column: 15, scope: !269, atomGroup: 14, atomRank: 2)
!294 = !DILocation(line: 28, column: 9, scope: !269, atomGroup: 14, atomRank: 1)
!295 = !DILocation(line: 29, column: 12, scope: !269)
!296 = !DILocation(line: 29, column: 10, scope: !269)
!297 = !DILocation(line: 29, column: 15, scope: !269)
!298 = !DILocation(line: 29, column: 5, scope: !269)
!299 = !DILocation(line: 29, column: 19, scope: !269)
!300 = !DILocation(line: 29, column: 19, scope: !269, atomGroup: 16, atomRank: 2)
!301 = !DILocation(line: 29, column: 19, scope: !269, atomGroup: 16, atomRank: 1)
!302 = !DILocation(line: 30, column: 3, scope: !269, atomGroup: 18, atomRank: 1)
!303 = !DILocation(line: 25, column: 27, scope: !263)
!304 = !DILocation(line: 25, column: 27, scope: !263, atomGroup: 17, atomRank: 2)
!305 = !DILocation(line: 25, column: 27, scope: !263, atomGroup: 17, atomRank: 1)
!306 = !DILocation(line: 25, column: 3, scope: !263)
!307 = distinct !{!307, !308, !309, !115, !116}
!308 = !DILocation(line: 25, column: 3, scope: !235)
!309 = !DILocation(line: 30, column: 3, scope: !235)
!310 = !DILocation(line: 31, column: 12, scope: !237)
!311 = !DILocation(line: 31, column: 12, scope: !237, atomGroup: 19, atomRank: 1)
!312 = !DILocation(line: 31, column: 8, scope: !237)
!313 = !DILocation(line: 31, column: 19, scope: !314)
!314 = distinct !DILexicalBlock(scope: !237, file: !3, line: 31, column: 3)
!315 = !DILocation(line: 31, column: 23, scope: !314)
!316 = !DILocation(line: 31, column: 21, scope: !314, atomGroup: 20, atomRank: 1)
!317 = !DILocation(line: 31, column: 3, scope: !237, atomGroup: 21, atomRank: 1)
!318 = !DILocation(line: 31, column: 38, scope: !314)
!319 = !DILocation(line: 31, column: 40, scope: !314)
!320 = !DILocation(line: 31, column: 35, scope: !314)
!321 = !DILocation(line: 31, column: 35, scope: !314, atomGroup: 22, atomRank: 2)
!322 = !DILocation(line: 31, column: 35, scope: !314, atomGroup: 22, atomRank: 1)
!323 = !DILocation(line: 31, column: 31, scope: !314, atomGroup: 24, atomRank: 1)
!324 = !DILocation(line: 31, column: 27, scope: !314)
!325 = !DILocation(line: 31, column: 27, scope: !314, atomGroup: 23, atomRank: 2)
!326 = !DILocation(line: 31, column: 27, scope: !314, atomGroup: 23, atomRank: 1)
!327 = !DILocation(line: 31, column: 3, scope: !314)
!328 = distinct !{!328, !329, !330, !115, !116}
!329 = !DILocation(line: 31, column: 3, scope: !237)
!330 = !DILocation(line: 31, column: 41, scope: !237)
!331 = !DILocation(line: 32, column: 12, scope: !239)
!332 = !DILocation(line: 32, column: 12, scope: !239, atomGroup: 25, atomRank: 1)
!333 = !DILocation(line: 32, column: 8, scope: !239)
!334 = !DILocation(line: 32, column: 19, scope: !335)
!335 = distinct !DILexicalBlock(scope: !239, file: !3, line: 32, column: 3)
!336 = !DILocation(line: 32, column: 23, scope: !335)
!337 = !DILocation(line: 32, column: 21, scope: !335, atomGroup: 26, atomRank: 1)
!338 = !DILocation(line: 32, column: 3, scope: !239, atomGroup: 27, atomRank: 1)
!339 = !DILocation(line: 32, column: 37, scope: !340)
!340 = distinct !DILexicalBlock(scope: !335, file: !3, line: 32, column: 35)
!341 = !DILocation(line: 32, column: 35, scope: !340)
!342 = !DILocation(line: 32, column: 42, scope: !340)
!343 = !DILocation(line: 32, column: 40, scope: !340, atomGroup: 28, atomRank: 2)
!344 = !DILocation(line: 32, column: 40, scope: !340, atomGroup: 28, atomRank: 1)
!345 = !DILocation(line: 32, column: 59, scope: !340)
!346 = !DILocation(line: 32, column: 57, scope: !340)
!347 = !DILocation(line: 32, column: 57, scope: !340, atomGroup: 29, atomRank: 2)
!348 = !DILocation(line: 32, column: 55, scope: !340, atomGroup: 29, atomRank: 1)
!349 = !DILocation(line: 32, column: 68, scope: !340, atomGroup: 30, atomRank: 2)
!350 = !DILocation(line: 32, column: 66, scope: !340, atomGroup: 30, atomRank: 1)
!351 = !DILocation(line: 32, column: 49, scope: !340)
!352 = !DILocation(line: 32, column: 42, scope: !340, atomGroup: 32, atomRank: 1)
!353 = !DILocation(line: 32, column: 27, scope: !335)
!354 = !DILocation(line: 32, column: 27, scope: !335, atomGroup: 31, atomRank: 2)
!355 = !DILocation(line: 32, column: 27, scope: !335, atomGroup: 31, atomRank: 1)
!356 = !DILocation(line: 32, column: 3, scope: !335)
!357 = distinct !{!357, !358, !359, !115, !116}
!358 = !DILocation(line: 32, column: 3, scope: !239)
!359 = !DILocation(line: 32, column: 68, scope: !239)
!360 = !DILocation(line: 33, column: 10, scope: !220)
!361 = !DILocation(line: 33, column: 16, scope: !220)
!362 = !DILocation(line: 33, column: 14, scope: !220)
!363 = !DILocation(line: 33, column: 22, scope: !220)
!364 = !DILocation(line: 33, column: 20, scope: !220)
!365 = !DILocation(line: 33, column: 31, scope: !220)
!366 = !DILocation(line: 33, column: 29, scope: !220)
!367 = !DILocation(line: 33, column: 37, scope: !220)
!368 = !DILocation(line: 33, column: 41, scope: !220)
!369 = !DILocation(line: 33, column: 34, scope: !220, atomGroup: 33, atomRank: 2)
!370 = !DILocation(line: 33, column: 3, scope: !220, atomGroup: 33, atomRank: 1)
!371 = distinct !DISubprogram(name: "other_ways", scope: !3, file: !3, line: 35, type: !60, scopeLine: 35, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !372, keyInstructions: true)
!372 = !{!373, !374, !375, !377, !378, !379}
!373 = !DILocalVariable(name: "n", arg: 1, scope: !371, file: !3, line: 35, type: !10)
!374 = !DILocalVariable(name: "t", scope: !371, file: !3, line: 36, type: !10)
!375 = !DILocalVariable(name: "p", scope: !371, file: !3, line: 36, type: !376)
!376 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64)
!377 = !DILocalVariable(name: "first", scope: !371, file: !3, line: 36, type: !10)
!378 = !DILocalVariable(name: "once", scope: !371, file: !3, line: 36, type: !10)
!379 = !DILocalVariable(name: "i", scope: !371, file: !3, line: 36, type: !10)
!380 = !DILocation(line: 35, column: 20, scope: !371)
!381 = !DILocation(line: 36, column: 7, scope: !371)
!382 = !DILocation(line: 36, column: 7, scope: !371, atomGroup: 1, atomRank: 1)
!383 = !DILocation(line: 36, column: 15, scope: !371)
!384 = !DILocation(line: 36, column: 15, scope: !371, atomGroup: 2, atomRank: 1)
!385 = !{!386, !386, i64 0}
!386 = !{!"p1 int", !243, i64 0}
!387 = !DILocation(line: 36, column: 23, scope: !371)
!388 = !DILocation(line: 36, column: 23, scope: !371, atomGroup: 3, atomRank: 1)
!389 = !DILocation(line: 36, column: 34, scope: !371)
!390 = !DILocation(line: 36, column: 34, scope: !371, atomGroup: 4, atomRank: 1)
!391 = !DILocation(line: 36, column: 44, scope: !371)
!392 = !DILocation(line: 37, column: 10, scope: !393, atomGroup: 5, atomRank: 1)
!393 = distinct !DILexicalBlock(scope: !371, file: !3, line: 37, column: 3)
!394 = !DILocation(line: 37, column: 8, scope: !393)
!395 = !DILocation(line: 37, column: 15, scope: !396)
!396 = distinct !DILexicalBlock(scope: !393, file: !3, line: 37, column: 3)
!397 = !DILocation(line: 37, column: 19, scope: !396)
!398 = !DILocation(line: 37, column: 17, scope: !396, atomGroup: 6, atomRank: 1)
!399 = !DILocation(line: 37, column: 3, scope: !393, atomGroup: 7, atomRank: 1)
!400 = !DILocation(line: 37, column: 36, scope: !401)
!401 = distinct !DILexicalBlock(scope: !396, file: !3, line: 37, column: 27)
!402 = !DILocation(line: 37, column: 34, scope: !401)
!403 = !DILocation(line: 37, column: 34, scope: !401, atomGroup: 8, atomRank: 2)
!404 = !DILocation(line: 37, column: 30, scope: !401)
!405 = !DILocation(line: 37, column: 32, scope: !401, atomGroup: 8, atomRank: 1)
!406 = !DILocation(line: 37, column: 48, scope: !401)
!407 = !DILocation(line: 37, column: 42, scope: !401)
!408 = !DILocation(line: 37, column: 40, scope: !401)
!409 = !DILocation(line: 37, column: 45, scope: !401)
!410 = !DILocation(line: 37, column: 45, scope: !401, atomGroup: 9, atomRank: 2)
!411 = !DILocation(line: 37, column: 45, scope: !401, atomGroup: 9, atomRank: 1)
!412 = !DILocation(line: 37, column: 51, scope: !401, atomGroup: 11, atomRank: 1)
!413 = !DILocation(line: 37, column: 23, scope: !396)
!414 = !DILocation(line: 37, column: 23, scope: !396, atomGroup: 10, atomRank: 2)
!415 = !DILocation(line: 37, column: 23, scope: !396, atomGroup: 10, atomRank: 1)
!416 = !DILocation(line: 37, column: 3, scope: !396)
!417 = distinct !{!417, !418, !419, !115, !116}
!418 = !DILocation(line: 37, column: 3, scope: !393)
!419 = !DILocation(line: 37, column: 51, scope: !393)
!420 = !DILocation(line: 38, column: 10, scope: !421, atomGroup: 12, atomRank: 1)
!421 = distinct !DILexicalBlock(scope: !371, file: !3, line: 38, column: 3)
!422 = !DILocation(line: 38, column: 8, scope: !421)
!423 = !DILocation(line: 38, column: 15, scope: !424)
!424 = distinct !DILexicalBlock(scope: !421, file: !3, line: 38, column: 3)
!425 = !DILocation(line: 38, column: 19, scope: !424)
!426 = !DILocation(line: 38, column: 17, scope: !424, atomGroup: 13, atomRank: 1)
!427 = !DILocation(line: 38, column: 3, scope: !421, atomGroup: 14, atomRank: 1)
!428 = !DILocation(line: 38, column: 40, scope: !429)
!429 = distinct !DILexicalBlock(scope: !424, file: !3, line: 38, column: 27)
!430 = !DILocation(line: 38, column: 38, scope: !429)
!431 = !DILocation(line: 38, column: 38, scope: !429, atomGroup: 15, atomRank: 2)
!432 = !DILocation(line: 38, column: 36, scope: !429, atomGroup: 15, atomRank: 1)
!433 = !DILocation(line: 38, column: 52, scope: !429)
!434 = !DILocation(line: 38, column: 46, scope: !429)
!435 = !DILocation(line: 38, column: 44, scope: !429)
!436 = !DILocation(line: 38, column: 49, scope: !429)
!437 = !DILocation(line: 38, column: 49, scope: !429, atomGroup: 16, atomRank: 2)
!438 = !DILocation(line: 38, column: 49, scope: !429, atomGroup: 16, atomRank: 1)
!439 = !DILocation(line: 38, column: 68, scope: !429, atomGroup: 18, atomRank: 1)
!440 = !DILocation(line: 38, column: 23, scope: !424)
!441 = !DILocation(line: 38, column: 23, scope: !424, atomGroup: 17, atomRank: 2)
!442 = !DILocation(line: 38, column: 23, scope: !424, atomGroup: 17, atomRank: 1)
!443 = !DILocation(line: 38, column: 3, scope: !424)
!444 = distinct !{!444, !445, !446, !115, !116}
!445 = !DILocation(line: 38, column: 3, scope: !421)
!446 = !DILocation(line: 38, column: 68, scope: !421)
!447 = !DILocation(line: 39, column: 10, scope: !448, atomGroup: 19, atomRank: 1)
!448 = distinct !DILexicalBlock(scope: !371, file: !3, line: 39, column: 3)
!449 = !DILocation(line: 39, column: 8, scope: !448)
!450 = !DILocation(line: 39, column: 15, scope: !451)
!451 = distinct !DILexicalBlock(scope: !448, file: !3, line: 39, column: 3)
!452 = !DILocation(line: 39, column: 19, scope: !451)
!453 = !DILocation(line: 39, column: 17, scope: !451, atomGroup: 20, atomRank: 1)
!454 = !DILocation(line: 39, column: 3, scope: !448, atomGroup: 21, atomRank: 1)
!455 = !DILocation(line: 39, column: 35, scope: !451)
!456 = !DILocation(line: 39, column: 29, scope: !451)
!457 = !DILocation(line: 39, column: 27, scope: !451)
!458 = !DILocation(line: 39, column: 32, scope: !451)
!459 = !DILocation(line: 39, column: 32, scope: !451, atomGroup: 22, atomRank: 2)
!460 = !DILocation(line: 39, column: 32, scope: !451, atomGroup: 22, atomRank: 1)
!461 = !DILocation(line: 39, column: 27, scope: !451, atomGroup: 24, atomRank: 1)
!462 = !DILocation(line: 39, column: 23, scope: !451)
!463 = !DILocation(line: 39, column: 23, scope: !451, atomGroup: 23, atomRank: 2)
!464 = !DILocation(line: 39, column: 23, scope: !451, atomGroup: 23, atomRank: 1)
!465 = !DILocation(line: 39, column: 3, scope: !451)
!466 = distinct !{!466, !467, !468, !115, !116}
!467 = !DILocation(line: 39, column: 3, scope: !448)
!468 = !DILocation(line: 39, column: 35, scope: !448)
!469 = !DILocation(line: 40, column: 12, scope: !470, atomGroup: 25, atomRank: 2)
!470 = distinct !DILexicalBlock(scope: !371, file: !3, line: 40, column: 3)
!471 = !DILocation(line: 40, column: 10, scope: !470, atomGroup: 25, atomRank: 1)
!472 = !DILocation(line: 40, column: 8, scope: !470)
!473 = !DILocation(line: 40, column: 19, scope: !474)
!474 = distinct !DILexicalBlock(scope: !470, file: !3, line: 40, column: 3)
!475 = !DILocation(line: 40, column: 23, scope: !474)
!476 = !DILocation(line: 40, column: 21, scope: !474, atomGroup: 26, atomRank: 1)
!477 = !DILocation(line: 40, column: 3, scope: !470, atomGroup: 27, atomRank: 1)
!478 = !DILocation(line: 40, column: 43, scope: !479)
!479 = distinct !DILexicalBlock(scope: !474, file: !3, line: 40, column: 31)
!480 = !DILocation(line: 40, column: 41, scope: !479)
!481 = !DILocation(line: 40, column: 41, scope: !479, atomGroup: 28, atomRank: 2)
!482 = !DILocation(line: 40, column: 39, scope: !479, atomGroup: 28, atomRank: 1)
!483 = !DILocation(line: 40, column: 55, scope: !479)
!484 = !DILocation(line: 40, column: 49, scope: !479)
!485 = !DILocation(line: 40, column: 47, scope: !479)
!486 = !DILocation(line: 40, column: 52, scope: !479)
!487 = !DILocation(line: 40, column: 52, scope: !479, atomGroup: 29, atomRank: 2)
!488 = !DILocation(line: 40, column: 52, scope: !479, atomGroup: 29, atomRank: 1)
!489 = !DILocation(line: 40, column: 62, scope: !479, atomGroup: 31, atomRank: 1)
!490 = !DILocation(line: 40, column: 27, scope: !474)
!491 = !DILocation(line: 40, column: 27, scope: !474, atomGroup: 30, atomRank: 2)
!492 = !DILocation(line: 40, column: 27, scope: !474, atomGroup: 30, atomRank: 1)
!493 = !DILocation(line: 40, column: 3, scope: !474)
!494 = distinct !{!494, !495, !496, !115, !116}
!495 = !DILocation(line: 40, column: 3, scope: !470)
!496 = !DILocation(line: 40, column: 62, scope: !470)
!497 = !DILocation(line: 41, column: 10, scope: !498, atomGroup: 32, atomRank: 1)
!498 = distinct !DILexicalBlock(scope: !371, file: !3, line: 41, column: 3)
!499 = !DILocation(line: 41, column: 8, scope: !498)
!500 = !DILocation(line: 41, column: 15, scope: !501)
!501 = distinct !DILexicalBlock(scope: !498, file: !3, line: 41, column: 3)
!502 = !DILocation(line: 41, column: 19, scope: !501)
!503 = !DILocation(line: 41, column: 17, scope: !501, atomGroup: 33, atomRank: 1)
!504 = !DILocation(line: 41, column: 3, scope: !498, atomGroup: 34, atomRank: 1)
!505 = !DILocation(line: 41, column: 33, scope: !506)
!506 = distinct !DILexicalBlock(scope: !507, file: !3, line: 41, column: 33)
!507 = distinct !DILexicalBlock(scope: !501, file: !3, line: 41, column: 27)
!508 = !DILocation(line: 41, column: 35, scope: !506, atomGroup: 35, atomRank: 2)
!509 = !DILocation(line: 41, column: 35, scope: !506, atomGroup: 35, atomRank: 1)
!510 = !DILocation(line: 41, column: 50, scope: !506)
!511 = !DILocation(line: 41, column: 48, scope: !506)
!512 = !DILocation(line: 41, column: 48, scope: !506, atomGroup: 36, atomRank: 2)
!513 = !DILocation(line: 41, column: 46, scope: !506, atomGroup: 36, atomRank: 1)
!514 = !DILocation(line: 41, column: 41, scope: !506)
!515 = !DILocation(line: 41, column: 56, scope: !507)
!516 = !DILocation(line: 41, column: 54, scope: !507)
!517 = !DILocation(line: 41, column: 58, scope: !507)
!518 = !DILocation(line: 41, column: 58, scope: !507, atomGroup: 37, atomRank: 2)
!519 = !DILocation(line: 41, column: 58, scope: !507, atomGroup: 37, atomRank: 1)
!520 = !DILocation(line: 41, column: 62, scope: !507, atomGroup: 39, atomRank: 1)
!521 = !DILocation(line: 41, column: 23, scope: !501)
!522 = !DILocation(line: 41, column: 23, scope: !501, atomGroup: 38, atomRank: 2)
!523 = !DILocation(line: 41, column: 23, scope: !501, atomGroup: 38, atomRank: 1)
!524 = !DILocation(line: 41, column: 3, scope: !501)
!525 = distinct !{!525, !526, !527, !115, !116}
!526 = !DILocation(line: 41, column: 3, scope: !498)
!527 = !DILocation(line: 41, column: 62, scope: !498)
!528 = !DILocation(line: 42, column: 12, scope: !529)
!529 = distinct !DILexicalBlock(scope: !371, file: !3, line: 42, column: 3)
!530 = !DILocation(line: 42, column: 17, scope: !529, atomGroup: 40, atomRank: 2)
!531 = !DILocation(line: 42, column: 10, scope: !529, atomGroup: 40, atomRank: 1)
!532 = !DILocation(line: 42, column: 8, scope: !529)
!533 = !DILocation(line: 42, column: 22, scope: !534)
!534 = distinct !DILexicalBlock(scope: !529, file: !3, line: 42, column: 3)
!535 = !DILocation(line: 42, column: 26, scope: !534)
!536 = !DILocation(line: 42, column: 24, scope: !534, atomGroup: 41, atomRank: 1)
!537 = !DILocation(line: 42, column: 3, scope: !529, atomGroup: 42, atomRank: 1)
!538 = !DILocation(line: 42, column: 36, scope: !534)
!539 = !DILocation(line: 42, column: 34, scope: !534)
!540 = !DILocation(line: 42, column: 38, scope: !534)
!541 = !DILocation(line: 42, column: 38, scope: !534, atomGroup: 43, atomRank: 2)
!542 = !DILocation(line: 42, column: 38, scope: !534, atomGroup: 43, atomRank: 1)
!543 = !DILocation(line: 42, column: 34, scope: !534, atomGroup: 45, atomRank: 1)
!544 = !DILocation(line: 42, column: 30, scope: !534)
!545 = !DILocation(line: 42, column: 30, scope: !534, atomGroup: 44, atomRank: 2)
!546 = !DILocation(line: 42, column: 30, scope: !534, atomGroup: 44, atomRank: 1)
!547 = !DILocation(line: 42, column: 3, scope: !534)
!548 = distinct !{!548, !549, !550, !115, !116}
!549 = !DILocation(line: 42, column: 3, scope: !529)
!550 = !DILocation(line: 42, column: 38, scope: !529)
!551 = !DILocation(line: 43, column: 10, scope: !552, atomGroup: 46, atomRank: 1)
!552 = distinct !DILexicalBlock(scope: !371, file: !3, line: 43, column: 3)
!553 = !DILocation(line: 43, column: 8, scope: !552)
!554 = !DILocation(line: 43, column: 15, scope: !555)
!555 = distinct !DILexicalBlock(scope: !552, file: !3, line: 43, column: 3)
!556 = !DILocation(line: 43, column: 19, scope: !555)
!557 = !DILocation(line: 43, column: 17, scope: !555, atomGroup: 47, atomRank: 1)
!558 = !DILocation(line: 43, column: 3, scope: !552, atomGroup: 48, atomRank: 1)
!559 = !DILocation(line: 43, column: 29, scope: !555)
!560 = !DILocation(line: 43, column: 27, scope: !555)
!561 = !DILocation(line: 43, column: 31, scope: !555)
!562 = !DILocation(line: 43, column: 31, scope: !555, atomGroup: 49, atomRank: 2)
!563 = !DILocation(line: 43, column: 31, scope: !555, atomGroup: 49, atomRank: 1)
!564 = !DILocation(line: 43, column: 27, scope: !555, atomGroup: 51, atomRank: 1)
!565 = !DILocation(line: 43, column: 23, scope: !555)
!566 = !DILocation(line: 43, column: 23, scope: !555, atomGroup: 50, atomRank: 2)
!567 = !DILocation(line: 43, column: 23, scope: !555, atomGroup: 50, atomRank: 1)
!568 = !DILocation(line: 43, column: 3, scope: !555)
!569 = distinct !{!569, !570, !571, !115, !116}
!570 = !DILocation(line: 43, column: 3, scope: !552)
!571 = !DILocation(line: 43, column: 31, scope: !552)
!572 = !DILocation(line: 44, column: 10, scope: !371)
!573 = !DILocation(line: 44, column: 14, scope: !371)
!574 = !DILocation(line: 44, column: 12, scope: !371, atomGroup: 52, atomRank: 2)
!575 = !DILocation(line: 44, column: 3, scope: !371, atomGroup: 52, atomRank: 1)
!576 = distinct !DISubprogram(name: "twice_shared", scope: !3, file: !3, line: 5, type: !8, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!577 = !DILocation(line: 5, column: 44, scope: !576)
!578 = !DILocation(line: 5, column: 42, scope: !576, atomGroup: 1, atomRank: 2)
!579 = !DILocation(line: 5, column: 33, scope: !576, atomGroup: 1, atomRank: 1)
!580 = distinct !DISubprogram(name: "other_forms", scope: !3, file: !3, line: 46, type: !581, scopeLine: 46, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !583, keyInstructions: true)
!581 = !DISubroutineType(types: !582)
!582 = !{null, !10}
!583 = !{!584, !585, !586, !588, !591}
!584 = !DILocalVariable(name: "n", arg: 1, scope: !580, file: !3, line: 46, type: !10)
!585 = !DILocalVariable(name: "k", scope: !580, file: !3, line: 47, type: !10)
!586 = !DILocalVariable(name: "i", scope: !587, file: !3, line: 48, type: !10)
!587 = distinct !DILexicalBlock(scope: !580, file: !3, line: 48, column: 3)
!588 = !DILocalVariable(name: "i", scope: !589, file: !3, line: 50, type: !10)
!589 = distinct !DILexicalBlock(scope: !590, file: !3, line: 50, column: 14)
!590 = distinct !DILexicalBlock(scope: !580, file: !3, line: 50, column: 7)
!591 = !DILocalVariable(name: "i", scope: !592, file: !3, line: 51, type: !10)
!592 = distinct !DILexicalBlock(scope: !580, file: !3, line: 51, column: 3)
!593 = !DILocation(line: 46, column: 22, scope: !580)
!594 = !DILocation(line: 47, column: 7, scope: !580)
!595 = !DILocation(line: 47, column: 7, scope: !580, atomGroup: 1, atomRank: 1)
!596 = !DILocation(line: 48, column: 3, scope: !587)
!597 = !DILocation(line: 48, column: 3, scope: !587, atomGroup: 2, atomRank: 1)
!598 = !DILocation(line: 48, column: 3, scope: !599)
!599 = distinct !DILexicalBlock(scope: !587, file: !3, line: 48, column: 3)
!600 = !DILocation(line: 48, column: 3, scope: !599, atomGroup: 3, atomRank: 1)
!601 = !DILocation(line: 48, column: 3, scope: !587, atomGroup: 4, atomRank: 1)
!602 = !DILocation(line: 48, column: 10, scope: !599)
!603 = !DILocation(line: 48, column: 8, scope: !599)
!604 = !DILocation(line: 48, column: 12, scope: !599)
!605 = !DILocation(line: 48, column: 12, scope: !599, atomGroup: 5, atomRank: 2)
!606 = !DILocation(line: 48, column: 12, scope: !599, atomGroup: 5, atomRank: 1)
!607 = !DILocation(line: 48, column: 8, scope: !599, atomGroup: 7, atomRank: 1)
!608 = !DILocation(line: 48, column: 3, scope: !599, atomGroup: 6, atomRank: 2)
!609 = !DILocation(line: 48, column: 3, scope: !599, atomGroup: 6, atomRank: 1)
!610 = distinct !{!610, !596, !611, !115, !116}
!611 = !DILocation(line: 48, column: 12, scope: !587)
!612 = !DILocation(line: 49, column: 3, scope: !580)
!613 = !DILocation(line: 49, column: 10, scope: !580)
!614 = !DILocation(line: 49, column: 14, scope: !580)
!615 = !DILocation(line: 49, column: 12, scope: !580, atomGroup: 8, atomRank: 1)
!616 = !DILocation(line: 49, column: 3, scope: !580, atomGroup: 9, atomRank: 1)
!617 = !DILocation(line: 49, column: 20, scope: !580)
!618 = !DILocation(line: 49, column: 20, scope: !580, atomGroup: 10, atomRank: 2)
!619 = !DILocation(line: 49, column: 20, scope: !580, atomGroup: 10, atomRank: 1)
!620 = !DILocation(line: 49, column: 17, scope: !580)
!621 = !DILocation(line: 49, column: 23, scope: !580)
!622 = !DILocation(line: 49, column: 23, scope: !580, atomGroup: 11, atomRank: 2)
!623 = !DILocation(line: 49, column: 23, scope: !580, atomGroup: 11, atomRank: 1)
!624 = distinct !{!624, !612, !621, !115, !116}
!625 = !DILocation(line: 50, column: 7, scope: !590)
!626 = !DILocation(line: 50, column: 9, scope: !590, atomGroup: 12, atomRank: 2)
!627 = !DILocation(line: 50, column: 9, scope: !590, atomGroup: 12, atomRank: 1)
!628 = !DILocation(line: 50, column: 23, scope: !589)
!629 = !DILocation(line: 50, column: 23, scope: !589, atomGroup: 13, atomRank: 1)
!630 = !DILocation(line: 50, column: 19, scope: !589)
!631 = !DILocation(line: 50, column: 30, scope: !632)
!632 = distinct !DILexicalBlock(scope: !589, file: !3, line: 50, column: 14)
!633 = !DILocation(line: 50, column: 34, scope: !632)
!634 = !DILocation(line: 50, column: 32, scope: !632, atomGroup: 14, atomRank: 1)
!635 = !DILocation(line: 50, column: 14, scope: !589, atomGroup: 15, atomRank: 1)
!636 = !DILocation(line: 50, column: 44, scope: !632)
!637 = !DILocation(line: 50, column: 42, scope: !632)
!638 = !DILocation(line: 50, column: 46, scope: !632)
!639 = !DILocation(line: 50, column: 46, scope: !632, atomGroup: 16, atomRank: 2)
!640 = !DILocation(line: 50, column: 46, scope: !632, atomGroup: 16, atomRank: 1)
!641 = !DILocation(line: 50, column: 42, scope: !632, atomGroup: 18, atomRank: 1)
!642 = !DILocation(line: 50, column: 38, scope: !632)
!643 = !DILocation(line: 50, column: 38, scope: !632, atomGroup: 17, atomRank: 2)
!644 = !DILocation(line: 50, column: 38, scope: !632, atomGroup: 17, atomRank: 1)
!645 = !DILocation(line: 50, column: 14, scope: !632)
!646 = distinct !{!646, !647, !648, !115, !116}
!647 = !DILocation(line: 50, column: 14, scope: !589)
!648 = !DILocation(line: 50, column: 46, scope: !589)
!649 = !DILocation(line: 51, column: 12, scope: !592)
!650 = !DILocation(line: 51, column: 12, scope: !592, atomGroup: 19, atomRank: 1)
!651 = !DILocation(line: 51, column: 8, scope: !592)
!652 = !DILocation(line: 51, column: 19, scope: !653)
!653 = distinct !DILexicalBlock(scope: !592, file: !3, line: 51, column: 3)
!654 = !DILocation(line: 51, column: 23, scope: !653)
!655 = !DILocation(line: 51, column: 21, scope: !653, atomGroup: 20, atomRank: 1)
!656 = !DILocation(line: 51, column: 3, scope: !592, atomGroup: 21, atomRank: 1)
!657 = !DILocation(line: 51, column: 35, scope: !658)
!658 = distinct !DILexicalBlock(scope: !653, file: !3, line: 51, column: 31)
!659 = !DILocation(line: 51, column: 33, scope: !658)
!660 = !DILocation(line: 51, column: 37, scope: !658)
!661 = !DILocation(line: 51, column: 37, scope: !658, atomGroup: 22, atomRank: 2)
!662 = !DILocation(line: 51, column: 37, scope: !658, atomGroup: 22, atomRank: 1)
!663 = !DILocation(line: 51, column: 42, scope: !658)
!664 = !DILocation(line: 51, column: 42, scope: !658, atomGroup: 23, atomRank: 2)
!665 = !DILocation(line: 51, column: 42, scope: !658, atomGroup: 23, atomRank: 1)
!666 = !DILocation(line: 51, column: 46, scope: !658, atomGroup: 25, atomRank: 1)
!667 = !DILocation(line: 51, column: 27, scope: !653)
!668 = !DILocation(line: 51, column: 27, scope: !653, atomGroup: 24, atomRank: 2)
!669 = !DILocation(line: 51, column: 27, scope: !653, atomGroup: 24, atomRank: 1)
!670 = !DILocation(line: 51, column: 3, scope: !653)
!671 = distinct !{!671, !672, !673, !115, !116}
!672 = !DILocation(line: 51, column: 3, scope: !592)
!673 = !DILocation(line: 51, column: 46, scope: !592)
!674 = !DILocation(line: 52, column: 1, scope: !580, atomGroup: 26, atomRank: 1)
!675 = !DILocation(line: 57, column: 21, scope: !13)
!676 = !DILocation(line: 57, column: 21, scope: !13, atomGroup: 1, atomRank: 1)
!677 = !DILocation(line: 57, column: 8, scope: !13)
!678 = !DILocation(line: 57, column: 28, scope: !17)
!679 = !DILocation(line: 57, column: 30, scope: !17, atomGroup: 2, atomRank: 1)
!680 = !DILocation(line: 57, column: 3, scope: !13, atomGroup: 3, atomRank: 1)
!681 = !DILocation(line: 58, column: 19, scope: !16)
!682 = !DILocation(line: 58, column: 32, scope: !16, atomGroup: 5, atomRank: 2)
!683 = !DILocation(line: 58, column: 26, scope: !16)
!684 = !DILocation(line: 58, column: 30, scope: !16, atomGroup: 5, atomRank: 1)
!685 = !DILocation(line: 58, column: 26, scope: !16, atomGroup: 4, atomRank: 2)
!686 = !DILocation(line: 58, column: 19, scope: !16, atomGroup: 4, atomRank: 1)
!687 = !{!688, !688, i64 0}
!688 = !{!"long", !57, i64 0}
!689 = !DILocation(line: 59, column: 23, scope: !20)
!690 = !DILocation(line: 59, column: 23, scope: !20, atomGroup: 6, atomRank: 1)
!691 = !DILocation(line: 59, column: 10, scope: !20)
!692 = !DILocation(line: 59, column: 30, scope: !693)
!693 = distinct !DILexicalBlock(scope: !20, file: !3, line: 59, column: 5)
!694 = !DILocation(line: 59, column: 32, scope: !693, atomGroup: 7, atomRank: 1)
!695 = !DILocation(line: 59, column: 5, scope: !20, atomGroup: 8, atomRank: 1)
!696 = !DILocation(line: 59, column: 50, scope: !693)
!697 = !DILocation(line: 59, column: 52, scope: !693)
!698 = !DILocation(line: 59, column: 56, scope: !693, atomGroup: 9, atomRank: 2)
!699 = !DILocation(line: 59, column: 45, scope: !693)
!700 = !DILocation(line: 59, column: 43, scope: !693)
!701 = !DILocation(line: 59, column: 48, scope: !693, atomGroup: 9, atomRank: 1)
!702 = !DILocation(line: 59, column: 69, scope: !693, atomGroup: 10, atomRank: 2)
!703 = !DILocation(line: 59, column: 64, scope: !693)
!704 = !DILocation(line: 59, column: 62, scope: !693)
!705 = !DILocation(line: 59, column: 67, scope: !693, atomGroup: 10, atomRank: 1)
!706 = !DILocation(line: 59, column: 86, scope: !693)
!707 = !DILocation(line: 59, column: 88, scope: !693)
!708 = !DILocation(line: 59, column: 85, scope: !693)
!709 = !DILocation(line: 59, column: 83, scope: !693, atomGroup: 11, atomRank: 2)
!710 = !DILocation(line: 59, column: 74, scope: !693)
!711 = !DILocation(line: 59, column: 72, scope: !693)
!712 = !DILocation(line: 59, column: 77, scope: !693, atomGroup: 11, atomRank: 1)
!713 = !DILocation(line: 59, column: 43, scope: !693, atomGroup: 13, atomRank: 1)
!714 = !DILocation(line: 59, column: 39, scope: !693)
!715 = !DILocation(line: 59, column: 39, scope: !693, atomGroup: 12, atomRank: 2)
!716 = !DILocation(line: 59, column: 39, scope: !693, atomGroup: 12, atomRank: 1)
!717 = !DILocation(line: 59, column: 5, scope: !693)
!718 = distinct !{!718, !719, !720, !115, !116}
!719 = !DILocation(line: 59, column: 5, scope: !20)
!720 = !DILocation(line: 59, column: 91, scope: !20)
!721 = !DILocation(line: 60, column: 17, scope: !16)
!722 = !DILocation(line: 60, column: 15, scope: !16)
!723 = !DILocation(line: 60, column: 32, scope: !16)
!724 = !DILocation(line: 60, column: 24, scope: !16)
!725 = !DILocation(line: 60, column: 22, scope: !16, atomGroup: 14, atomRank: 2)
!726 = !DILocation(line: 60, column: 10, scope: !16, atomGroup: 14, atomRank: 1)
!727 = !DILocation(line: 60, column: 48, scope: !16)
!728 = !DILocation(line: 60, column: 46, scope: !16)
!729 = !DILocation(line: 60, column: 63, scope: !16)
!730 = !DILocation(line: 60, column: 55, scope: !16)
!731 = !DILocation(line: 60, column: 53, scope: !16, atomGroup: 15, atomRank: 2)
!732 = !DILocation(line: 60, column: 41, scope: !16, atomGroup: 15, atomRank: 1)
!733 = !DILocation(line: 60, column: 79, scope: !16)
!734 = !DILocation(line: 60, column: 77, scope: !16)
!735 = !DILocation(line: 60, column: 97, scope: !16)
!736 = !DILocation(line: 60, column: 86, scope: !16)
!737 = !DILocation(line: 60, column: 84, scope: !16, atomGroup: 16, atomRank: 2)
!738 = !DILocation(line: 60, column: 72, scope: !16, atomGroup: 16, atomRank: 1)
!739 = !DILocation(line: 61, column: 17, scope: !16)
!740 = !DILocation(line: 61, column: 15, scope: !16)
!741 = !DILocation(line: 61, column: 35, scope: !16)
!742 = !DILocation(line: 61, column: 24, scope: !16)
!743 = !DILocation(line: 61, column: 22, scope: !16, atomGroup: 17, atomRank: 2)
!744 = !DILocation(line: 61, column: 10, scope: !16, atomGroup: 17, atomRank: 1)
!745 = !DILocation(line: 61, column: 51, scope: !16)
!746 = !DILocation(line: 61, column: 39, scope: !16)
!747 = !DILocation(line: 62, column: 23, scope: !22)
!748 = !DILocation(line: 62, column: 23, scope: !22, atomGroup: 18, atomRank: 1)
!749 = !DILocation(line: 62, column: 10, scope: !22)
!750 = !DILocation(line: 62, column: 30, scope: !751)
!751 = distinct !DILexicalBlock(scope: !22, file: !3, line: 62, column: 5)
!752 = !DILocation(line: 62, column: 32, scope: !751, atomGroup: 19, atomRank: 1)
!753 = !DILocation(line: 62, column: 5, scope: !22, atomGroup: 20, atomRank: 1)
!754 = !DILocation(line: 62, column: 55, scope: !751)
!755 = !DILocation(line: 62, column: 53, scope: !751)
!756 = !DILocation(line: 62, column: 64, scope: !751)
!757 = !DILocation(line: 62, column: 62, scope: !751)
!758 = !DILocation(line: 62, column: 60, scope: !751)
!759 = !DILocation(line: 62, column: 75, scope: !751)
!760 = !DILocation(line: 62, column: 73, scope: !751)
!761 = !DILocation(line: 62, column: 71, scope: !751)
!762 = !DILocation(line: 62, column: 69, scope: !751)
!763 = !DILocation(line: 62, column: 67, scope: !751)
!764 = !DILocation(line: 62, column: 85, scope: !751)
!765 = !DILocation(line: 62, column: 80, scope: !751)
!766 = !DILocation(line: 62, column: 88, scope: !751)
!767 = !DILocation(line: 62, column: 90, scope: !751)
!768 = !DILocation(line: 62, column: 78, scope: !751)
!769 = !DILocation(line: 62, column: 102, scope: !751)
!770 = !DILocation(line: 62, column: 104, scope: !751)
!771 = !DILocation(line: 62, column: 97, scope: !751)
!772 = !DILocation(line: 62, column: 95, scope: !751, atomGroup: 21, atomRank: 2)
!773 = !DILocation(line: 62, column: 48, scope: !751, atomGroup: 21, atomRank: 1)
!774 = !DILocation(line: 62, column: 43, scope: !751, atomGroup: 23, atomRank: 1)
!775 = !DILocation(line: 62, column: 39, scope: !751)
!776 = !DILocation(line: 62, column: 39, scope: !751, atomGroup: 22, atomRank: 2)
!777 = !DILocation(line: 62, column: 39, scope: !751, atomGroup: 22, atomRank: 1)
!778 = !DILocation(line: 62, column: 5, scope: !751)
!779 = distinct !{!779, !780, !781, !115, !116}
!780 = !DILocation(line: 62, column: 5, scope: !22)
!781 = !DILocation(line: 62, column: 107, scope: !22)
!782 = !DILocation(line: 63, column: 21, scope: !16)
!783 = !DILocation(line: 63, column: 5, scope: !16)
!784 = !DILocation(line: 64, column: 3, scope: !16, atomGroup: 25, atomRank: 1)
!785 = !DILocation(line: 57, column: 38, scope: !17)
!786 = !DILocation(line: 57, column: 38, scope: !17, atomGroup: 24, atomRank: 2)
!787 = !DILocation(line: 57, column: 38, scope: !17, atomGroup: 24, atomRank: 1)
!788 = !DILocation(line: 57, column: 3, scope: !17)
!789 = distinct !{!789, !790, !791, !115, !116}
!790 = !DILocation(line: 57, column: 3, scope: !13)
!791 = !DILocation(line: 64, column: 3, scope: !13)
!792 = !DILocation(line: 65, column: 1, scope: !7, atomGroup: 26, atomRank: 2)
!793 = !DILocation(line: 65, column: 1, scope: !7, atomGroup: 26, atomRank: 1)
!794 = !DISubprogram(name: "printf", scope: !3, file: !3, line: 54, type: !795, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!795 = !DISubroutineType(types: !796)
!796 = !{!10, !797, null}
!797 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !798, size: 64)
!798 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !30)
