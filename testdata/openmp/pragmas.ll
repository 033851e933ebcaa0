; ModuleID = 'pragmas.c'
source_filename = "pragmas.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@a = dso_local global [64 x i32] zeroinitializer, align 16, !dbg !0
@b = dso_local global [64 x i32] zeroinitializer, align 16, !dbg !5
@picks = dso_local global [64 x i32] zeroinitializer, align 16, !dbg !11

; Function Attrs: nounwind uwtable
define dso_local i32 @missing(i32 noundef %n) #0 !dbg !23 {
entry:
  %n.addr = alloca i32, align 4
  %i = alloca i32, align 4
  %s = alloca i32, align 4
  %t = alloca i32, align 4
  %last = alloca i32, align 4
  %sum = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4, !tbaa !19
    #dbg_declare(ptr %n.addr, !27, !DIExpression(), !33)
    #dbg_declare(ptr %i, !28, !DIExpression(), !34)
    #dbg_declare(ptr %s, !29, !DIExpression(), !35)
    #dbg_declare(ptr %t, !30, !DIExpression(), !36)
    #dbg_declare(ptr %last, !31, !DIExpression(), !37)
  store i32 0, ptr %last, align 4, !dbg !38, !tbaa !19
    #dbg_declare(ptr %sum, !32, !DIExpression(), !39)
  store i32 0, ptr %sum, align 4, !dbg !40, !tbaa !19
  store i32 0, ptr %i, align 4, !dbg !41, !tbaa !19
  br label %for.cond, !dbg !43

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !44, !tbaa !19
  %1 = load i32, ptr %n.addr, align 4, !dbg !46, !tbaa !19
  %cmp = icmp slt i32 %0, %1, !dbg !47
  br i1 %cmp, label %for.body, label %for.end, !dbg !48

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !49, !tbaa !19
  %idxprom = sext i32 %2 to i64, !dbg !51
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !51
  %3 = load i32, ptr %arrayidx, align 4, !dbg !52, !tbaa !19
  store i32 %3, ptr %s, align 4, !dbg !53, !tbaa !19
  %4 = load i32, ptr %s, align 4, !dbg !54, !tbaa !19
  store i32 %4, ptr %last, align 4, !dbg !55, !tbaa !19
  %5 = load i32, ptr %s, align 4, !dbg !56, !tbaa !19
  %6 = load i32, ptr %sum, align 4, !dbg !57, !tbaa !19
  %add = add nsw i32 %6, %5, !dbg !58
  store i32 %add, ptr %sum, align 4, !dbg !59, !tbaa !19
  br label %for.inc, !dbg !60

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4, !dbg !61, !tbaa !19
  %inc = add nsw i32 %7, 1, !dbg !62
  store i32 %inc, ptr %i, align 4, !dbg !63, !tbaa !19
  br label %for.cond, !dbg !64, !llvm.loop !65

for.end:                                          ; preds = %for.cond
  store i32 0, ptr %i, align 4, !dbg !70, !tbaa !19
  br label %for.cond1, !dbg !72

for.cond1:                                        ; preds = %for.inc9, %for.end
  %8 = load i32, ptr %i, align 4, !dbg !73, !tbaa !19
  %9 = load i32, ptr %n.addr, align 4, !dbg !75, !tbaa !19
  %cmp2 = icmp slt i32 %8, %9, !dbg !76
  br i1 %cmp2, label %for.body3, label %for.end11, !dbg !77

for.body3:                                        ; preds = %for.cond1
  %10 = load i32, ptr %i, align 4, !dbg !78, !tbaa !19
  %idxprom4 = sext i32 %10 to i64, !dbg !80
  %arrayidx5 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom4, !dbg !80
  %11 = load i32, ptr %arrayidx5, align 4, !dbg !81, !tbaa !19
  store i32 %11, ptr %t, align 4, !dbg !82, !tbaa !19
  %12 = load i32, ptr %t, align 4, !dbg !83, !tbaa !19
  %add6 = add nsw i32 %12, 1, !dbg !84
  %13 = load i32, ptr %i, align 4, !dbg !85, !tbaa !19
  %idxprom7 = sext i32 %13 to i64, !dbg !86
  %arrayidx8 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom7, !dbg !86
  store i32 %add6, ptr %arrayidx8, align 4, !dbg !87, !tbaa !19
  br label %for.inc9, !dbg !88

for.inc9:                                         ; preds = %for.body3
  %14 = load i32, ptr %i, align 4, !dbg !89, !tbaa !19
  %inc10 = add nsw i32 %14, 1, !dbg !90
  store i32 %inc10, ptr %i, align 4, !dbg !91, !tbaa !19
  br label %for.cond1, !dbg !92, !llvm.loop !93

for.end11:                                        ; preds = %for.cond1
  store i32 0, ptr %i, align 4, !dbg !96, !tbaa !19
  br label %for.cond12, !dbg !98

for.cond12:                                       ; preds = %for.inc19, %for.end11
  %15 = load i32, ptr %i, align 4, !dbg !99, !tbaa !19
  %16 = load i32, ptr %n.addr, align 4, !dbg !101, !tbaa !19
  %cmp13 = icmp slt i32 %15, %16, !dbg !102
  br i1 %cmp13, label %for.body14, label %for.end21, !dbg !103

for.body14:                                       ; preds = %for.cond12
  %17 = load i32, ptr %i, align 4, !dbg !104, !tbaa !19
  %idxprom15 = sext i32 %17 to i64, !dbg !106
  %arrayidx16 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom15, !dbg !106
  %18 = load i32, ptr %arrayidx16, align 4, !dbg !107, !tbaa !19
  store i32 %18, ptr %t, align 4, !dbg !108, !tbaa !19
  %19 = load i32, ptr %t, align 4, !dbg !109, !tbaa !19
  %20 = load i32, ptr %t, align 4, !dbg !110, !tbaa !19
  %mul = mul nsw i32 %19, %20, !dbg !111
  %21 = load i32, ptr %i, align 4, !dbg !112, !tbaa !19
  %idxprom17 = sext i32 %21 to i64, !dbg !113
  %arrayidx18 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom17, !dbg !113
  store i32 %mul, ptr %arrayidx18, align 4, !dbg !114, !tbaa !19
  br label %for.inc19, !dbg !115

for.inc19:                                        ; preds = %for.body14
  %22 = load i32, ptr %i, align 4, !dbg !116, !tbaa !19
  %inc20 = add nsw i32 %22, 1, !dbg !117
  store i32 %inc20, ptr %i, align 4, !dbg !118, !tbaa !19
  br label %for.cond12, !dbg !119, !llvm.loop !120

for.end21:                                        ; preds = %for.cond12
  store i32 0, ptr %i, align 4, !dbg !123, !tbaa !19
  br label %for.cond22, !dbg !125

for.cond22:                                       ; preds = %for.inc28, %for.end21
  %23 = load i32, ptr %i, align 4, !dbg !126, !tbaa !19
  %24 = load i32, ptr %n.addr, align 4, !dbg !128, !tbaa !19
  %cmp23 = icmp slt i32 %23, %24, !dbg !129
  br i1 %cmp23, label %for.body24, label %for.end30, !dbg !130

for.body24:                                       ; preds = %for.cond22
  %25 = load i32, ptr %i, align 4, !dbg !131, !tbaa !19
  %idxprom25 = sext i32 %25 to i64, !dbg !132
  %arrayidx26 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom25, !dbg !132
  %26 = load i32, ptr %arrayidx26, align 4, !dbg !132, !tbaa !19
  %27 = load i32, ptr %sum, align 4, !dbg !133, !tbaa !19
  %add27 = add nsw i32 %27, %26, !dbg !134
  store i32 %add27, ptr %sum, align 4, !dbg !135, !tbaa !19
  br label %for.inc28, !dbg !136

for.inc28:                                        ; preds = %for.body24
  %28 = load i32, ptr %i, align 4, !dbg !137, !tbaa !19
  %inc29 = add nsw i32 %28, 1, !dbg !138
  store i32 %inc29, ptr %i, align 4, !dbg !139, !tbaa !19
  br label %for.cond22, !dbg !140, !llvm.loop !141

for.end30:                                        ; preds = %for.cond22
  store i32 0, ptr %i, align 4, !dbg !144, !tbaa !19
  br label %for.cond31, !dbg !146

for.cond31:                                       ; preds = %for.inc37, %for.end30
  %29 = load i32, ptr %i, align 4, !dbg !147, !tbaa !19
  %30 = load i32, ptr %n.addr, align 4, !dbg !149, !tbaa !19
  %cmp32 = icmp slt i32 %29, %30, !dbg !150
  br i1 %cmp32, label %for.body33, label %for.end39, !dbg !151

for.body33:                                       ; preds = %for.cond31
  %31 = load i32, ptr %i, align 4, !dbg !152, !tbaa !19
  %idxprom34 = sext i32 %31 to i64, !dbg !153
  %arrayidx35 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom34, !dbg !153
  %32 = load i32, ptr %arrayidx35, align 4, !dbg !153, !tbaa !19
  %33 = load i32, ptr %sum, align 4, !dbg !154, !tbaa !19
  %add36 = add nsw i32 %33, %32, !dbg !155
  store i32 %add36, ptr %sum, align 4, !dbg !156, !tbaa !19
  br label %for.inc37, !dbg !157

for.inc37:                                        ; preds = %for.body33
  %34 = load i32, ptr %i, align 4, !dbg !158, !tbaa !19
  %inc38 = add nsw i32 %34, 1, !dbg !159
  store i32 %inc38, ptr %i, align 4, !dbg !160, !tbaa !19
  br label %for.cond31, !dbg !161, !llvm.loop !162

for.end39:                                        ; preds = %for.cond31
  store i32 0, ptr %i, align 4, !dbg !165, !tbaa !19
  br label %for.cond40, !dbg !167

for.cond40:                                       ; preds = %for.inc45, %for.end39
  %35 = load i32, ptr %i, align 4, !dbg !168, !tbaa !19
  %36 = load i32, ptr %n.addr, align 4, !dbg !170, !tbaa !19
  %cmp41 = icmp slt i32 %35, %36, !dbg !171
  br i1 %cmp41, label %for.body42, label %for.end47, !dbg !172

for.body42:                                       ; preds = %for.cond40
  %37 = load i32, ptr %i, align 4, !dbg !173, !tbaa !19
  %idxprom43 = sext i32 %37 to i64, !dbg !174
  %arrayidx44 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom43, !dbg !174
  %38 = load i32, ptr %arrayidx44, align 4, !dbg !175, !tbaa !19
  store i32 %38, ptr %t, align 4, !dbg !176, !tbaa !19
  br label %for.inc45, !dbg !177

for.inc45:                                        ; preds = %for.body42
  %39 = load i32, ptr %i, align 4, !dbg !178, !tbaa !19
  %inc46 = add nsw i32 %39, 1, !dbg !179
  store i32 %inc46, ptr %i, align 4, !dbg !180, !tbaa !19
  br label %for.cond40, !dbg !181, !llvm.loop !182

for.end47:                                        ; preds = %for.cond40
  %40 = load i32, ptr %t, align 4, !dbg !185, !tbaa !19
  %41 = load i32, ptr %last, align 4, !dbg !186, !tbaa !19
  %add48 = add nsw i32 %40, %41, !dbg !187
  %42 = load i32, ptr %sum, align 4, !dbg !188, !tbaa !19
  %add49 = add nsw i32 %add48, %42, !dbg !189
  ret i32 %add49, !dbg !190
}

; Function Attrs: nounwind uwtable
define dso_local void @dependences(i32 noundef %n, ptr noundef %p, ptr noundef %q) #0 !dbg !191 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %q.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %i3 = alloca i32, align 4
  %j = alloca i32, align 4
  %i24 = alloca i32, align 4
  %i37 = alloca i32, align 4
  %i49 = alloca i32, align 4
  %i60 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4, !tbaa !19
    #dbg_declare(ptr %n.addr, !196, !DIExpression(), !214)
  store ptr %p, ptr %p.addr, align 8, !tbaa !215
    #dbg_declare(ptr %p.addr, !197, !DIExpression(), !218)
  store ptr %q, ptr %q.addr, align 8, !tbaa !215
    #dbg_declare(ptr %q.addr, !198, !DIExpression(), !219)
    #dbg_declare(ptr %i, !199, !DIExpression(), !220)
  store i32 1, ptr %i, align 4, !dbg !221, !tbaa !19
  br label %for.cond, !dbg !222

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !223, !tbaa !19
  %1 = load i32, ptr %n.addr, align 4, !dbg !225, !tbaa !19
  %cmp = icmp slt i32 %0, %1, !dbg !226
  br i1 %cmp, label %for.body, label %for.end, !dbg !227

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !228, !tbaa !19
  %sub = sub nsw i32 %2, 1, !dbg !229
  %idxprom = sext i32 %sub to i64, !dbg !230
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !230
  %3 = load i32, ptr %arrayidx, align 4, !dbg !230, !tbaa !19
  %add = add nsw i32 %3, 1, !dbg !231
  %4 = load i32, ptr %i, align 4, !dbg !232, !tbaa !19
  %idxprom1 = sext i32 %4 to i64, !dbg !233
  %arrayidx2 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom1, !dbg !233
  store i32 %add, ptr %arrayidx2, align 4, !dbg !234, !tbaa !19
  br label %for.inc, !dbg !235

for.inc:                                          ; preds = %for.body
  %5 = load i32, ptr %i, align 4, !dbg !236, !tbaa !19
  %inc = add nsw i32 %5, 1, !dbg !237
  store i32 %inc, ptr %i, align 4, !dbg !238, !tbaa !19
  br label %for.cond, !dbg !239, !llvm.loop !240

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %i3, !201, !DIExpression(), !243)
  store i32 0, ptr %i3, align 4, !dbg !244, !tbaa !19
  br label %for.cond4, !dbg !245

for.cond4:                                        ; preds = %for.inc21, %for.end
  %6 = load i32, ptr %i3, align 4, !dbg !246, !tbaa !19
  %cmp5 = icmp slt i32 %6, 8, !dbg !247
  br i1 %cmp5, label %for.body6, label %for.end23, !dbg !248

for.body6:                                        ; preds = %for.cond4
    #dbg_declare(ptr %j, !203, !DIExpression(), !249)
  store i32 1, ptr %j, align 4, !dbg !250, !tbaa !19
  br label %for.cond7, !dbg !251

for.cond7:                                        ; preds = %for.inc18, %for.body6
  %7 = load i32, ptr %j, align 4, !dbg !252, !tbaa !19
  %cmp8 = icmp slt i32 %7, 8, !dbg !254
  br i1 %cmp8, label %for.body9, label %for.end20, !dbg !255

for.body9:                                        ; preds = %for.cond7
  %8 = load i32, ptr %i3, align 4, !dbg !256, !tbaa !19
  %mul = mul nsw i32 8, %8, !dbg !257
  %9 = load i32, ptr %j, align 4, !dbg !258, !tbaa !19
  %add10 = add nsw i32 %mul, %9, !dbg !259
  %sub11 = sub nsw i32 %add10, 1, !dbg !260
  %idxprom12 = sext i32 %sub11 to i64, !dbg !261
  %arrayidx13 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom12, !dbg !261
  %10 = load i32, ptr %arrayidx13, align 4, !dbg !262, !tbaa !19
  %11 = load i32, ptr %i3, align 4, !dbg !263, !tbaa !19
  %mul14 = mul nsw i32 8, %11, !dbg !264
  %12 = load i32, ptr %j, align 4, !dbg !265, !tbaa !19
  %add15 = add nsw i32 %mul14, %12, !dbg !266
  %idxprom16 = sext i32 %add15 to i64, !dbg !267
  %arrayidx17 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom16, !dbg !267
  store i32 %10, ptr %arrayidx17, align 4, !dbg !268, !tbaa !19
  br label %for.inc18, !dbg !269

for.inc18:                                        ; preds = %for.body9
  %13 = load i32, ptr %j, align 4, !dbg !270, !tbaa !19
  %inc19 = add nsw i32 %13, 1, !dbg !271
  store i32 %inc19, ptr %j, align 4, !dbg !272, !tbaa !19
  br label %for.cond7, !dbg !273, !llvm.loop !274

for.end20:                                        ; preds = %for.cond7
  br label %for.inc21, !dbg !277

for.inc21:                                        ; preds = %for.end20
  %14 = load i32, ptr %i3, align 4, !dbg !278, !tbaa !19
  %inc22 = add nsw i32 %14, 1, !dbg !279
  store i32 %inc22, ptr %i3, align 4, !dbg !280, !tbaa !19
  br label %for.cond4, !dbg !281, !llvm.loop !282

for.end23:                                        ; preds = %for.cond4
    #dbg_declare(ptr %i24, !206, !DIExpression(), !285)
  store i32 4, ptr %i24, align 4, !dbg !286, !tbaa !19
  br label %for.cond25, !dbg !287

for.cond25:                                       ; preds = %for.inc34, %for.end23
  %15 = load i32, ptr %i24, align 4, !dbg !288, !tbaa !19
  %16 = load i32, ptr %n.addr, align 4, !dbg !290, !tbaa !19
  %cmp26 = icmp slt i32 %15, %16, !dbg !291
  br i1 %cmp26, label %for.body27, label %for.end36, !dbg !292

for.body27:                                       ; preds = %for.cond25
  %17 = load i32, ptr %i24, align 4, !dbg !293, !tbaa !19
  %sub28 = sub nsw i32 %17, 4, !dbg !294
  %idxprom29 = sext i32 %sub28 to i64, !dbg !295
  %arrayidx30 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom29, !dbg !295
  %18 = load i32, ptr %arrayidx30, align 4, !dbg !295, !tbaa !19
  %add31 = add nsw i32 %18, 1, !dbg !296
  %19 = load i32, ptr %i24, align 4, !dbg !297, !tbaa !19
  %idxprom32 = sext i32 %19 to i64, !dbg !298
  %arrayidx33 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom32, !dbg !298
  store i32 %add31, ptr %arrayidx33, align 4, !dbg !299, !tbaa !19
  br label %for.inc34, !dbg !300

for.inc34:                                        ; preds = %for.body27
  %20 = load i32, ptr %i24, align 4, !dbg !301, !tbaa !19
  %inc35 = add nsw i32 %20, 1, !dbg !302
  store i32 %inc35, ptr %i24, align 4, !dbg !303, !tbaa !19
  br label %for.cond25, !dbg !304, !llvm.loop !305

for.end36:                                        ; preds = %for.cond25
    #dbg_declare(ptr %i37, !208, !DIExpression(), !308)
  store i32 0, ptr %i37, align 4, !dbg !309, !tbaa !19
  br label %for.cond38, !dbg !310

for.cond38:                                       ; preds = %for.inc46, %for.end36
  %21 = load i32, ptr %i37, align 4, !dbg !311, !tbaa !19
  %22 = load i32, ptr %n.addr, align 4, !dbg !313, !tbaa !19
  %cmp39 = icmp slt i32 %21, %22, !dbg !314
  br i1 %cmp39, label %for.body40, label %for.end48, !dbg !315

for.body40:                                       ; preds = %for.cond38
  %23 = load i32, ptr %i37, align 4, !dbg !316, !tbaa !19
  %idxprom41 = sext i32 %23 to i64, !dbg !317
  %arrayidx42 = getelementptr inbounds [64 x i32], ptr @picks, i64 0, i64 %idxprom41, !dbg !317
  %24 = load i32, ptr %arrayidx42, align 4, !dbg !317, !tbaa !19
  %idxprom43 = sext i32 %24 to i64, !dbg !318
  %arrayidx44 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom43, !dbg !318
  %25 = load i32, ptr %arrayidx44, align 4, !dbg !319, !tbaa !19
  %add45 = add nsw i32 %25, 1, !dbg !320
  store i32 %add45, ptr %arrayidx44, align 4, !dbg !321, !tbaa !19
  br label %for.inc46, !dbg !322

for.inc46:                                        ; preds = %for.body40
  %26 = load i32, ptr %i37, align 4, !dbg !323, !tbaa !19
  %inc47 = add nsw i32 %26, 1, !dbg !324
  store i32 %inc47, ptr %i37, align 4, !dbg !325, !tbaa !19
  br label %for.cond38, !dbg !326, !llvm.loop !327

for.end48:                                        ; preds = %for.cond38
    #dbg_declare(ptr %i49, !210, !DIExpression(), !330)
  store i32 0, ptr %i49, align 4, !dbg !331, !tbaa !19
  br label %for.cond50, !dbg !332

for.cond50:                                       ; preds = %for.inc57, %for.end48
  %27 = load i32, ptr %i49, align 4, !dbg !333, !tbaa !19
  %28 = load i32, ptr %n.addr, align 4, !dbg !335, !tbaa !19
  %cmp51 = icmp slt i32 %27, %28, !dbg !336
  br i1 %cmp51, label %for.body52, label %for.end59, !dbg !337

for.body52:                                       ; preds = %for.cond50
  %29 = load ptr, ptr %q.addr, align 8, !dbg !338, !tbaa !215
  %30 = load i32, ptr %i49, align 4, !dbg !339, !tbaa !19
  %idxprom53 = sext i32 %30 to i64, !dbg !338
  %arrayidx54 = getelementptr inbounds i32, ptr %29, i64 %idxprom53, !dbg !338
  %31 = load i32, ptr %arrayidx54, align 4, !dbg !340, !tbaa !19
  %32 = load ptr, ptr %p.addr, align 8, !dbg !341, !tbaa !215
  %33 = load i32, ptr %i49, align 4, !dbg !342, !tbaa !19
  %idxprom55 = sext i32 %33 to i64, !dbg !341
  %arrayidx56 = getelementptr inbounds i32, ptr %32, i64 %idxprom55, !dbg !341
  store i32 %31, ptr %arrayidx56, align 4, !dbg !343, !tbaa !19
  br label %for.inc57, !dbg !344

for.inc57:                                        ; preds = %for.body52
  %34 = load i32, ptr %i49, align 4, !dbg !345, !tbaa !19
  %inc58 = add nsw i32 %34, 1, !dbg !346
  store i32 %inc58, ptr %i49, align 4, !dbg !347, !tbaa !19
  br label %for.cond50, !dbg !348, !llvm.loop !349

for.end59:                                        ; preds = %for.cond50
    #dbg_declare(ptr %i60, !212, !DIExpression(), !352)
  store i32 1, ptr %i60, align 4, !dbg !353, !tbaa !19
  br label %for.cond61, !dbg !354

for.cond61:                                       ; preds = %for.inc70, %for.end59
  %35 = load i32, ptr %i60, align 4, !dbg !355, !tbaa !19
  %36 = load i32, ptr %n.addr, align 4, !dbg !357, !tbaa !19
  %cmp62 = icmp slt i32 %35, %36, !dbg !358
  br i1 %cmp62, label %for.body63, label %for.end72, !dbg !359

for.body63:                                       ; preds = %for.cond61
  %37 = load i32, ptr %i60, align 4, !dbg !360, !tbaa !19
  %sub64 = sub nsw i32 %37, 1, !dbg !361
  %idxprom65 = sext i32 %sub64 to i64, !dbg !362
  %arrayidx66 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom65, !dbg !362
  %38 = load i32, ptr %arrayidx66, align 4, !dbg !362, !tbaa !19
  %add67 = add nsw i32 %38, 1, !dbg !363
  %39 = load i32, ptr %i60, align 4, !dbg !364, !tbaa !19
  %idxprom68 = sext i32 %39 to i64, !dbg !365
  %arrayidx69 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom68, !dbg !365
  store i32 %add67, ptr %arrayidx69, align 4, !dbg !366, !tbaa !19
  br label %for.inc70, !dbg !367

for.inc70:                                        ; preds = %for.body63
  %40 = load i32, ptr %i60, align 4, !dbg !368, !tbaa !19
  %inc71 = add nsw i32 %40, 1, !dbg !369
  store i32 %inc71, ptr %i60, align 4, !dbg !370, !tbaa !19
  br label %for.cond61, !dbg !371, !llvm.loop !372

for.end72:                                        ; preds = %for.cond61
  ret void, !dbg !375
}

; Function Attrs: nounwind uwtable
define dso_local i32 @regions(i32 noundef %n) #0 !dbg !376 {
entry:
  %n.addr = alloca i32, align 4
  %count = alloca i32, align 4
  %outer = alloca i32, align 4
  %inner = alloca i32, align 4
  %i = alloca i32, align 4
  %i3 = alloca i32, align 4
  %i13 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4, !tbaa !19
    #dbg_declare(ptr %n.addr, !378, !DIExpression(), !389)
    #dbg_declare(ptr %count, !379, !DIExpression(), !390)
  store i32 0, ptr %count, align 4, !dbg !391, !tbaa !19
    #dbg_declare(ptr %outer, !380, !DIExpression(), !392)
    #dbg_declare(ptr %inner, !381, !DIExpression(), !393)
    #dbg_declare(ptr %i, !383, !DIExpression(), !394)
  store i32 0, ptr %i, align 4, !dbg !395, !tbaa !19
  br label %for.cond, !dbg !396

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !397, !tbaa !19
  %1 = load i32, ptr %n.addr, align 4, !dbg !399, !tbaa !19
  %cmp = icmp slt i32 %0, %1, !dbg !400
  br i1 %cmp, label %for.body, label %for.end, !dbg !401

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !402, !tbaa !19
  %idxprom = sext i32 %2 to i64, !dbg !404
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !404
  %3 = load i32, ptr %arrayidx, align 4, !dbg !405, !tbaa !19
  store i32 %3, ptr %inner, align 4, !dbg !406, !tbaa !19
  %4 = load i32, ptr %inner, align 4, !dbg !407, !tbaa !19
  store i32 %4, ptr %outer, align 4, !dbg !408, !tbaa !19
  %5 = load i32, ptr %outer, align 4, !dbg !409, !tbaa !19
  %6 = load i32, ptr %i, align 4, !dbg !410, !tbaa !19
  %idxprom1 = sext i32 %6 to i64, !dbg !411
  %arrayidx2 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom1, !dbg !411
  store i32 %5, ptr %arrayidx2, align 4, !dbg !412, !tbaa !19
  br label %for.inc, !dbg !413

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4, !dbg !414, !tbaa !19
  %inc = add nsw i32 %7, 1, !dbg !415
  store i32 %inc, ptr %i, align 4, !dbg !416, !tbaa !19
  br label %for.cond, !dbg !417, !llvm.loop !418

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %i3, !385, !DIExpression(), !421)
  store i32 0, ptr %i3, align 4, !dbg !422, !tbaa !19
  br label %for.cond4, !dbg !423

for.cond4:                                        ; preds = %for.inc10, %for.end
  %8 = load i32, ptr %i3, align 4, !dbg !424, !tbaa !19
  %9 = load i32, ptr %n.addr, align 4, !dbg !426, !tbaa !19
  %cmp5 = icmp slt i32 %8, %9, !dbg !427
  br i1 %cmp5, label %for.body6, label %for.end12, !dbg !428

for.body6:                                        ; preds = %for.cond4
  %10 = load i32, ptr %i3, align 4, !dbg !429, !tbaa !19
  %idxprom7 = sext i32 %10 to i64, !dbg !430
  %arrayidx8 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom7, !dbg !430
  %11 = load i32, ptr %arrayidx8, align 4, !dbg !431, !tbaa !19
  %inc9 = add nsw i32 %11, 1, !dbg !432
  store i32 %inc9, ptr %arrayidx8, align 4, !dbg !433, !tbaa !19
  br label %for.inc10, !dbg !434

for.inc10:                                        ; preds = %for.body6
  %12 = load i32, ptr %i3, align 4, !dbg !435, !tbaa !19
  %inc11 = add nsw i32 %12, 1, !dbg !436
  store i32 %inc11, ptr %i3, align 4, !dbg !437, !tbaa !19
  br label %for.cond4, !dbg !438, !llvm.loop !439

for.end12:                                        ; preds = %for.cond4
    #dbg_declare(ptr %i13, !387, !DIExpression(), !442)
  store i32 0, ptr %i13, align 4, !dbg !443, !tbaa !19
  br label %for.cond14, !dbg !444

for.cond14:                                       ; preds = %for.inc18, %for.end12
  %13 = load i32, ptr %i13, align 4, !dbg !445, !tbaa !19
  %14 = load i32, ptr %n.addr, align 4, !dbg !447, !tbaa !19
  %cmp15 = icmp slt i32 %13, %14, !dbg !448
  br i1 %cmp15, label %for.body16, label %for.end20, !dbg !449

for.body16:                                       ; preds = %for.cond14
  %15 = load i32, ptr %count, align 4, !dbg !450, !tbaa !19
  %inc17 = add nsw i32 %15, 1, !dbg !452
  store i32 %inc17, ptr %count, align 4, !dbg !453, !tbaa !19
  br label %for.inc18, !dbg !454

for.inc18:                                        ; preds = %for.body16
  %16 = load i32, ptr %i13, align 4, !dbg !455, !tbaa !19
  %inc19 = add nsw i32 %16, 1, !dbg !456
  store i32 %inc19, ptr %i13, align 4, !dbg !457, !tbaa !19
  br label %for.cond14, !dbg !458, !llvm.loop !459

for.end20:                                        ; preds = %for.cond14
  %17 = load i32, ptr %count, align 4, !dbg !462, !tbaa !19
  ret i32 %17, !dbg !463
}

; Function Attrs: nounwind uwtable
define dso_local i32 @hidden(i32 noundef %n) #0 !dbg !464 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %k = alloca i32, align 4
  %i = alloca i32, align 4
  %i3 = alloca i32, align 4
  %i14 = alloca i32, align 4
  %i25 = alloca i32, align 4
  %i35 = alloca i32, align 4
  %i44 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4, !tbaa !19
    #dbg_declare(ptr %n.addr, !466, !DIExpression(), !481)
    #dbg_declare(ptr %t, !467, !DIExpression(), !482)
    #dbg_declare(ptr %k, !468, !DIExpression(), !483)
  store i32 0, ptr %k, align 4, !dbg !484, !tbaa !19
    #dbg_declare(ptr %i, !469, !DIExpression(), !485)
  store i32 0, ptr %i, align 4, !dbg !486, !tbaa !19
  br label %for.cond, !dbg !487

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !488, !tbaa !19
  %1 = load i32, ptr %n.addr, align 4, !dbg !490, !tbaa !19
  %cmp = icmp slt i32 %0, %1, !dbg !491
  br i1 %cmp, label %for.body, label %for.end, !dbg !492

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !493, !tbaa !19
  %idxprom = sext i32 %2 to i64, !dbg !495
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !495
  %3 = load i32, ptr %arrayidx, align 4, !dbg !496, !tbaa !19
  store i32 %3, ptr %t, align 4, !dbg !497, !tbaa !19
  %4 = load i32, ptr %t, align 4, !dbg !498, !tbaa !19
  %5 = load i32, ptr %i, align 4, !dbg !499, !tbaa !19
  %idxprom1 = sext i32 %5 to i64, !dbg !500
  %arrayidx2 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom1, !dbg !500
  store i32 %4, ptr %arrayidx2, align 4, !dbg !501, !tbaa !19
  br label %for.inc, !dbg !502

for.inc:                                          ; preds = %for.body
  %6 = load i32, ptr %i, align 4, !dbg !503, !tbaa !19
  %inc = add nsw i32 %6, 1, !dbg !504
  store i32 %inc, ptr %i, align 4, !dbg !505, !tbaa !19
  br label %for.cond, !dbg !506, !llvm.loop !507

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %i3, !471, !DIExpression(), !510)
  store i32 0, ptr %i3, align 4, !dbg !511, !tbaa !19
  br label %for.cond4, !dbg !512

for.cond4:                                        ; preds = %for.inc11, %for.end
  %7 = load i32, ptr %i3, align 4, !dbg !513, !tbaa !19
  %8 = load i32, ptr %n.addr, align 4, !dbg !515, !tbaa !19
  %cmp5 = icmp slt i32 %7, %8, !dbg !516
  br i1 %cmp5, label %for.body6, label %for.end13, !dbg !517

for.body6:                                        ; preds = %for.cond4
  %9 = load i32, ptr %i3, align 4, !dbg !518, !tbaa !19
  %idxprom7 = sext i32 %9 to i64, !dbg !520
  %arrayidx8 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom7, !dbg !520
  %10 = load i32, ptr %arrayidx8, align 4, !dbg !521, !tbaa !19
  store i32 %10, ptr %t, align 4, !dbg !522, !tbaa !19
  %11 = load i32, ptr %t, align 4, !dbg !523, !tbaa !19
  %12 = load i32, ptr %i3, align 4, !dbg !524, !tbaa !19
  %idxprom9 = sext i32 %12 to i64, !dbg !525
  %arrayidx10 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom9, !dbg !525
  store i32 %11, ptr %arrayidx10, align 4, !dbg !526, !tbaa !19
  br label %for.inc11, !dbg !527

for.inc11:                                        ; preds = %for.body6
  %13 = load i32, ptr %i3, align 4, !dbg !528, !tbaa !19
  %inc12 = add nsw i32 %13, 1, !dbg !529
  store i32 %inc12, ptr %i3, align 4, !dbg !530, !tbaa !19
  br label %for.cond4, !dbg !531, !llvm.loop !532

for.end13:                                        ; preds = %for.cond4
    #dbg_declare(ptr %i14, !473, !DIExpression(), !535)
  store i32 0, ptr %i14, align 4, !dbg !536, !tbaa !19
  br label %for.cond15, !dbg !537

for.cond15:                                       ; preds = %for.inc22, %for.end13
  %14 = load i32, ptr %i14, align 4, !dbg !538, !tbaa !19
  %cmp16 = icmp slt i32 %14, 1, !dbg !540
  br i1 %cmp16, label %for.body17, label %for.end24, !dbg !541

for.body17:                                       ; preds = %for.cond15
  %15 = load i32, ptr %i14, align 4, !dbg !542, !tbaa !19
  %idxprom18 = sext i32 %15 to i64, !dbg !544
  %arrayidx19 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom18, !dbg !544
  %16 = load i32, ptr %arrayidx19, align 4, !dbg !545, !tbaa !19
  store i32 %16, ptr %t, align 4, !dbg !546, !tbaa !19
  %17 = load i32, ptr %t, align 4, !dbg !547, !tbaa !19
  %18 = load i32, ptr %i14, align 4, !dbg !548, !tbaa !19
  %idxprom20 = sext i32 %18 to i64, !dbg !549
  %arrayidx21 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom20, !dbg !549
  store i32 %17, ptr %arrayidx21, align 4, !dbg !550, !tbaa !19
  br label %for.inc22, !dbg !551

for.inc22:                                        ; preds = %for.body17
  %19 = load i32, ptr %i14, align 4, !dbg !552, !tbaa !19
  %inc23 = add nsw i32 %19, 1, !dbg !553
  store i32 %inc23, ptr %i14, align 4, !dbg !554, !tbaa !19
  br label %for.cond15, !dbg !555, !llvm.loop !556

for.end24:                                        ; preds = %for.cond15
    #dbg_declare(ptr %i25, !475, !DIExpression(), !559)
  %20 = load i32, ptr %k, align 4, !dbg !560, !tbaa !19
  %inc26 = add nsw i32 %20, 1, !dbg !561
  store i32 %inc26, ptr %k, align 4, !dbg !562, !tbaa !19
  store i32 %20, ptr %i25, align 4, !dbg !563, !tbaa !19
  br label %for.cond27, !dbg !564

for.cond27:                                       ; preds = %for.inc32, %for.end24
  %21 = load i32, ptr %i25, align 4, !dbg !565, !tbaa !19
  %22 = load i32, ptr %n.addr, align 4, !dbg !567, !tbaa !19
  %cmp28 = icmp slt i32 %21, %22, !dbg !568
  br i1 %cmp28, label %for.body29, label %for.end34, !dbg !569

for.body29:                                       ; preds = %for.cond27
  %23 = load i32, ptr %i25, align 4, !dbg !570, !tbaa !19
  %idxprom30 = sext i32 %23 to i64, !dbg !571
  %arrayidx31 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom30, !dbg !571
  store i32 0, ptr %arrayidx31, align 4, !dbg !572, !tbaa !19
  br label %for.inc32, !dbg !573

for.inc32:                                        ; preds = %for.body29
  %24 = load i32, ptr %i25, align 4, !dbg !574, !tbaa !19
  %inc33 = add nsw i32 %24, 1, !dbg !575
  store i32 %inc33, ptr %i25, align 4, !dbg !576, !tbaa !19
  br label %for.cond27, !dbg !577, !llvm.loop !578

for.end34:                                        ; preds = %for.cond27
    #dbg_declare(ptr %i35, !477, !DIExpression(), !581)
  store i32 0, ptr %i35, align 4, !dbg !582, !tbaa !19
  br label %for.cond36, !dbg !583

for.cond36:                                       ; preds = %for.inc41, %for.end34
  %25 = load i32, ptr %i35, align 4, !dbg !584, !tbaa !19
  %26 = load i32, ptr %n.addr, align 4, !dbg !586, !tbaa !19
  %cmp37 = icmp slt i32 %25, %26, !dbg !587
  br i1 %cmp37, label %for.body38, label %for.end43, !dbg !588

for.body38:                                       ; preds = %for.cond36
  %27 = load i32, ptr %i35, align 4, !dbg !589, !tbaa !19
  %idxprom39 = sext i32 %27 to i64, !dbg !590
  %arrayidx40 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom39, !dbg !590
  store i32 0, ptr %arrayidx40, align 4, !dbg !591, !tbaa !19
  br label %for.inc41, !dbg !592

for.inc41:                                        ; preds = %for.body38
  %28 = load i32, ptr %i35, align 4, !dbg !593, !tbaa !19
  %inc42 = add nsw i32 %28, 1, !dbg !594
  store i32 %inc42, ptr %i35, align 4, !dbg !595, !tbaa !19
  br label %for.cond36, !dbg !596, !llvm.loop !597

for.end43:                                        ; preds = %for.cond36
    #dbg_declare(ptr %i44, !479, !DIExpression(), !600)
  store i32 0, ptr %i44, align 4, !dbg !601, !tbaa !19
  br label %for.cond45, !dbg !602

for.cond45:                                       ; preds = %for.inc50, %for.end43
  %29 = load i32, ptr %i44, align 4, !dbg !603, !tbaa !19
  %30 = load i32, ptr %n.addr, align 4, !dbg !605, !tbaa !19
  %cmp46 = icmp slt i32 %29, %30, !dbg !606
  br i1 %cmp46, label %for.body47, label %for.end52, !dbg !607

for.body47:                                       ; preds = %for.cond45
  %31 = load i32, ptr %i44, align 4, !dbg !608, !tbaa !19
  %rem = srem i32 %31, 8, !dbg !609
  %idxprom48 = sext i32 %rem to i64, !dbg !610
  %arrayidx49 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom48, !dbg !610
  %32 = load i32, ptr %arrayidx49, align 4, !dbg !611, !tbaa !19
  %add = add nsw i32 %32, 1, !dbg !612
  store i32 %add, ptr %arrayidx49, align 4, !dbg !613, !tbaa !19
  br label %for.inc50, !dbg !614

for.inc50:                                        ; preds = %for.body47
  %33 = load i32, ptr %i44, align 4, !dbg !615, !tbaa !19
  %inc51 = add nsw i32 %33, 1, !dbg !616
  store i32 %inc51, ptr %i44, align 4, !dbg !617, !tbaa !19
  br label %for.cond45, !dbg !618, !llvm.loop !619

for.end52:                                        ; preds = %for.cond45
  %34 = load i32, ptr %k, align 4, !dbg !622, !tbaa !19
  ret i32 %34, !dbg !623
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!13, !14, !15, !16, !17, !18}
!llvm.errno.tbaa = !{!19}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "a", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "pragmas.c", directory: ".", checksumkind: CSK_MD5, checksum: "219028646894e910a01aa1399b91c1b6")
!4 = !{!0, !5, !11}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "b", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!7 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 2048, elements: !9)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{!10}
!10 = !DISubrange(count: 64)
!11 = !DIGlobalVariableExpression(var: !12, expr: !DIExpression())
!12 = distinct !DIGlobalVariable(name: "picks", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!13 = !{i32 7, !"Dwarf Version", i32 5}
!14 = !{i32 2, !"Debug Info Version", i32 3}
!15 = !{i32 1, !"wchar_size", i32 4}
!16 = !{i32 8, !"PIC Level", i32 2}
!17 = !{i32 7, !"PIE Level", i32 2}
!18 = !{i32 7, !"uwtable", i32 2}
!19 = !{!20, !20, i64 0}
!20 = !{!"int", !21, i64 0}
!21 = !{!"omnipotent char", !22, i64 0}
!22 = !{!"Simple C/C++ TBAA"}
!23 = distinct !DISubprogram(name: "missing", scope: !3, file: !3, line: 4, type: !24, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !26, keyInstructions: true)
!24 = !DISubroutineType(types: !25)
!25 = !{!8, !8}
!26 = !{!27, !28, !29, !30, !31, !32}
!27 = !DILocalVariable(name: "n", arg: 1, scope: !23, file: !3, line: 4, type: !8)
!28 = !DILocalVariable(name: "i", scope: !23, file: !3, line: 5, type: !8)
!29 = !DILocalVariable(name: "s", scope: !23, file: !3, line: 5, type: !8)
!30 = !DILocalVariable(name: "t", scope: !23, file: !3, line: 5, type: !8)
!31 = !DILocalVariable(name: "last", scope: !23, file: !3, line: 5, type: !8)
!32 = !DILocalVariable(name: "sum", scope: !23, file: !3, line: 5, type: !8)
!33 = !DILocation(line: 4, column: 17, scope: !23)
!34 = !DILocation(line: 5, column: 7, scope: !23)
!35 = !DILocation(line: 5, column: 10, scope: !23)
!36 = !DILocation(line: 5, column: 13, scope: !23)
!37 = !DILocation(line: 5, column: 16, scope: !23)
!38 = !DILocation(line: 5, column: 16, scope: !23, atomGroup: 1, atomRank: 1)
!39 = !DILocation(line: 5, column: 26, scope: !23)
!40 = !DILocation(line: 5, column: 26, scope: !23, atomGroup: 2, atomRank: 1)
!41 = !DILocation(line: 7, column: 10, scope: !42, atomGroup: 3, atomRank: 1)
!42 = distinct !DILexicalBlock(scope: !23, file: !3, line: 7, column: 3)
!43 = !DILocation(line: 7, column: 8, scope: !42)
!44 = !DILocation(line: 7, column: 15, scope: !45)
!45 = distinct !DILexicalBlock(scope: !42, file: !3, line: 7, column: 3)
!46 = !DILocation(line: 7, column: 19, scope: !45)
!47 = !DILocation(line: 7, column: 17, scope: !45, atomGroup: 4, atomRank: 1)
!48 = !DILocation(line: 7, column: 3, scope: !42, atomGroup: 5, atomRank: 1)
!49 = !DILocation(line: 7, column: 35, scope: !50)
!50 = distinct !DILexicalBlock(scope: !45, file: !3, line: 7, column: 27)
!51 = !DILocation(line: 7, column: 33, scope: !50)
!52 = !DILocation(line: 7, column: 33, scope: !50, atomGroup: 6, atomRank: 2)
!53 = !DILocation(line: 7, column: 31, scope: !50, atomGroup: 6, atomRank: 1)
!54 = !DILocation(line: 7, column: 46, scope: !50, atomGroup: 7, atomRank: 2)
!55 = !DILocation(line: 7, column: 44, scope: !50, atomGroup: 7, atomRank: 1)
!56 = !DILocation(line: 7, column: 56, scope: !50)
!57 = !DILocation(line: 7, column: 53, scope: !50)
!58 = !DILocation(line: 7, column: 53, scope: !50, atomGroup: 8, atomRank: 2)
!59 = !DILocation(line: 7, column: 53, scope: !50, atomGroup: 8, atomRank: 1)
!60 = !DILocation(line: 7, column: 59, scope: !50, atomGroup: 10, atomRank: 1)
!61 = !DILocation(line: 7, column: 23, scope: !45)
!62 = !DILocation(line: 7, column: 23, scope: !45, atomGroup: 9, atomRank: 2)
!63 = !DILocation(line: 7, column: 23, scope: !45, atomGroup: 9, atomRank: 1)
!64 = !DILocation(line: 7, column: 3, scope: !45)
!65 = distinct !{!65, !66, !67, !68, !69}
!66 = !DILocation(line: 7, column: 3, scope: !42)
!67 = !DILocation(line: 7, column: 59, scope: !42)
!68 = !{!"llvm.loop.mustprogress"}
!69 = !{!"llvm.loop.unroll.disable"}
!70 = !DILocation(line: 9, column: 10, scope: !71, atomGroup: 11, atomRank: 1)
!71 = distinct !DILexicalBlock(scope: !23, file: !3, line: 9, column: 3)
!72 = !DILocation(line: 9, column: 8, scope: !71)
!73 = !DILocation(line: 9, column: 15, scope: !74)
!74 = distinct !DILexicalBlock(scope: !71, file: !3, line: 9, column: 3)
!75 = !DILocation(line: 9, column: 19, scope: !74)
!76 = !DILocation(line: 9, column: 17, scope: !74, atomGroup: 12, atomRank: 1)
!77 = !DILocation(line: 9, column: 3, scope: !71, atomGroup: 13, atomRank: 1)
!78 = !DILocation(line: 9, column: 35, scope: !79)
!79 = distinct !DILexicalBlock(scope: !74, file: !3, line: 9, column: 27)
!80 = !DILocation(line: 9, column: 33, scope: !79)
!81 = !DILocation(line: 9, column: 33, scope: !79, atomGroup: 14, atomRank: 2)
!82 = !DILocation(line: 9, column: 31, scope: !79, atomGroup: 14, atomRank: 1)
!83 = !DILocation(line: 9, column: 46, scope: !79)
!84 = !DILocation(line: 9, column: 48, scope: !79, atomGroup: 15, atomRank: 2)
!85 = !DILocation(line: 9, column: 41, scope: !79)
!86 = !DILocation(line: 9, column: 39, scope: !79)
!87 = !DILocation(line: 9, column: 44, scope: !79, atomGroup: 15, atomRank: 1)
!88 = !DILocation(line: 9, column: 53, scope: !79, atomGroup: 17, atomRank: 1)
!89 = !DILocation(line: 9, column: 23, scope: !74)
!90 = !DILocation(line: 9, column: 23, scope: !74, atomGroup: 16, atomRank: 2)
!91 = !DILocation(line: 9, column: 23, scope: !74, atomGroup: 16, atomRank: 1)
!92 = !DILocation(line: 9, column: 3, scope: !74)
!93 = distinct !{!93, !94, !95, !68, !69}
!94 = !DILocation(line: 9, column: 3, scope: !71)
!95 = !DILocation(line: 9, column: 53, scope: !71)
!96 = !DILocation(line: 11, column: 10, scope: !97, atomGroup: 18, atomRank: 1)
!97 = distinct !DILexicalBlock(scope: !23, file: !3, line: 11, column: 3)
!98 = !DILocation(line: 11, column: 8, scope: !97)
!99 = !DILocation(line: 11, column: 15, scope: !100)
!100 = distinct !DILexicalBlock(scope: !97, file: !3, line: 11, column: 3)
!101 = !DILocation(line: 11, column: 19, scope: !100)
!102 = !DILocation(line: 11, column: 17, scope: !100, atomGroup: 19, atomRank: 1)
!103 = !DILocation(line: 11, column: 3, scope: !97, atomGroup: 20, atomRank: 1)
!104 = !DILocation(line: 11, column: 35, scope: !105)
!105 = distinct !DILexicalBlock(scope: !100, file: !3, line: 11, column: 27)
!106 = !DILocation(line: 11, column: 33, scope: !105)
!107 = !DILocation(line: 11, column: 33, scope: !105, atomGroup: 21, atomRank: 2)
!108 = !DILocation(line: 11, column: 31, scope: !105, atomGroup: 21, atomRank: 1)
!109 = !DILocation(line: 11, column: 46, scope: !105)
!110 = !DILocation(line: 11, column: 50, scope: !105)
!111 = !DILocation(line: 11, column: 48, scope: !105, atomGroup: 22, atomRank: 2)
!112 = !DILocation(line: 11, column: 41, scope: !105)
!113 = !DILocation(line: 11, column: 39, scope: !105)
!114 = !DILocation(line: 11, column: 44, scope: !105, atomGroup: 22, atomRank: 1)
!115 = !DILocation(line: 11, column: 53, scope: !105, atomGroup: 24, atomRank: 1)
!116 = !DILocation(line: 11, column: 23, scope: !100)
!117 = !DILocation(line: 11, column: 23, scope: !100, atomGroup: 23, atomRank: 2)
!118 = !DILocation(line: 11, column: 23, scope: !100, atomGroup: 23, atomRank: 1)
!119 = !DILocation(line: 11, column: 3, scope: !100)
!120 = distinct !{!120, !121, !122, !68, !69}
!121 = !DILocation(line: 11, column: 3, scope: !97)
!122 = !DILocation(line: 11, column: 53, scope: !97)
!123 = !DILocation(line: 13, column: 10, scope: !124, atomGroup: 25, atomRank: 1)
!124 = distinct !DILexicalBlock(scope: !23, file: !3, line: 13, column: 3)
!125 = !DILocation(line: 13, column: 8, scope: !124)
!126 = !DILocation(line: 13, column: 15, scope: !127)
!127 = distinct !DILexicalBlock(scope: !124, file: !3, line: 13, column: 3)
!128 = !DILocation(line: 13, column: 19, scope: !127)
!129 = !DILocation(line: 13, column: 17, scope: !127, atomGroup: 26, atomRank: 1)
!130 = !DILocation(line: 13, column: 3, scope: !124, atomGroup: 27, atomRank: 1)
!131 = !DILocation(line: 13, column: 36, scope: !127)
!132 = !DILocation(line: 13, column: 34, scope: !127)
!133 = !DILocation(line: 13, column: 31, scope: !127)
!134 = !DILocation(line: 13, column: 31, scope: !127, atomGroup: 28, atomRank: 2)
!135 = !DILocation(line: 13, column: 31, scope: !127, atomGroup: 28, atomRank: 1)
!136 = !DILocation(line: 13, column: 27, scope: !127, atomGroup: 30, atomRank: 1)
!137 = !DILocation(line: 13, column: 23, scope: !127)
!138 = !DILocation(line: 13, column: 23, scope: !127, atomGroup: 29, atomRank: 2)
!139 = !DILocation(line: 13, column: 23, scope: !127, atomGroup: 29, atomRank: 1)
!140 = !DILocation(line: 13, column: 3, scope: !127)
!141 = distinct !{!141, !142, !143, !68, !69}
!142 = !DILocation(line: 13, column: 3, scope: !124)
!143 = !DILocation(line: 13, column: 37, scope: !124)
!144 = !DILocation(line: 15, column: 10, scope: !145, atomGroup: 31, atomRank: 1)
!145 = distinct !DILexicalBlock(scope: !23, file: !3, line: 15, column: 3)
!146 = !DILocation(line: 15, column: 8, scope: !145)
!147 = !DILocation(line: 15, column: 15, scope: !148)
!148 = distinct !DILexicalBlock(scope: !145, file: !3, line: 15, column: 3)
!149 = !DILocation(line: 15, column: 19, scope: !148)
!150 = !DILocation(line: 15, column: 17, scope: !148, atomGroup: 32, atomRank: 1)
!151 = !DILocation(line: 15, column: 3, scope: !145, atomGroup: 33, atomRank: 1)
!152 = !DILocation(line: 15, column: 36, scope: !148)
!153 = !DILocation(line: 15, column: 34, scope: !148)
!154 = !DILocation(line: 15, column: 31, scope: !148)
!155 = !DILocation(line: 15, column: 31, scope: !148, atomGroup: 34, atomRank: 2)
!156 = !DILocation(line: 15, column: 31, scope: !148, atomGroup: 34, atomRank: 1)
!157 = !DILocation(line: 15, column: 27, scope: !148, atomGroup: 36, atomRank: 1)
!158 = !DILocation(line: 15, column: 23, scope: !148)
!159 = !DILocation(line: 15, column: 23, scope: !148, atomGroup: 35, atomRank: 2)
!160 = !DILocation(line: 15, column: 23, scope: !148, atomGroup: 35, atomRank: 1)
!161 = !DILocation(line: 15, column: 3, scope: !148)
!162 = distinct !{!162, !163, !164, !68, !69}
!163 = !DILocation(line: 15, column: 3, scope: !145)
!164 = !DILocation(line: 15, column: 37, scope: !145)
!165 = !DILocation(line: 17, column: 10, scope: !166, atomGroup: 37, atomRank: 1)
!166 = distinct !DILexicalBlock(scope: !23, file: !3, line: 17, column: 3)
!167 = !DILocation(line: 17, column: 8, scope: !166)
!168 = !DILocation(line: 17, column: 15, scope: !169)
!169 = distinct !DILexicalBlock(scope: !166, file: !3, line: 17, column: 3)
!170 = !DILocation(line: 17, column: 19, scope: !169)
!171 = !DILocation(line: 17, column: 17, scope: !169, atomGroup: 38, atomRank: 1)
!172 = !DILocation(line: 17, column: 3, scope: !166, atomGroup: 39, atomRank: 1)
!173 = !DILocation(line: 17, column: 33, scope: !169)
!174 = !DILocation(line: 17, column: 31, scope: !169)
!175 = !DILocation(line: 17, column: 31, scope: !169, atomGroup: 40, atomRank: 2)
!176 = !DILocation(line: 17, column: 29, scope: !169, atomGroup: 40, atomRank: 1)
!177 = !DILocation(line: 17, column: 27, scope: !169, atomGroup: 42, atomRank: 1)
!178 = !DILocation(line: 17, column: 23, scope: !169)
!179 = !DILocation(line: 17, column: 23, scope: !169, atomGroup: 41, atomRank: 2)
!180 = !DILocation(line: 17, column: 23, scope: !169, atomGroup: 41, atomRank: 1)
!181 = !DILocation(line: 17, column: 3, scope: !169)
!182 = distinct !{!182, !183, !184, !68, !69}
!183 = !DILocation(line: 17, column: 3, scope: !166)
!184 = !DILocation(line: 17, column: 34, scope: !166)
!185 = !DILocation(line: 18, column: 10, scope: !23)
!186 = !DILocation(line: 18, column: 14, scope: !23)
!187 = !DILocation(line: 18, column: 12, scope: !23)
!188 = !DILocation(line: 18, column: 21, scope: !23)
!189 = !DILocation(line: 18, column: 19, scope: !23, atomGroup: 43, atomRank: 2)
!190 = !DILocation(line: 18, column: 3, scope: !23, atomGroup: 43, atomRank: 1)
!191 = distinct !DISubprogram(name: "dependences", scope: !3, file: !3, line: 20, type: !192, scopeLine: 20, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !195, keyInstructions: true)
!192 = !DISubroutineType(types: !193)
!193 = !{null, !8, !194, !194}
!194 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8, size: 64)
!195 = !{!196, !197, !198, !199, !201, !203, !206, !208, !210, !212}
!196 = !DILocalVariable(name: "n", arg: 1, scope: !191, file: !3, line: 20, type: !8)
!197 = !DILocalVariable(name: "p", arg: 2, scope: !191, file: !3, line: 20, type: !194)
!198 = !DILocalVariable(name: "q", arg: 3, scope: !191, file: !3, line: 20, type: !194)
!199 = !DILocalVariable(name: "i", scope: !200, file: !3, line: 22, type: !8)
!200 = distinct !DILexicalBlock(scope: !191, file: !3, line: 22, column: 3)
!201 = !DILocalVariable(name: "i", scope: !202, file: !3, line: 24, type: !8)
!202 = distinct !DILexicalBlock(scope: !191, file: !3, line: 24, column: 3)
!203 = !DILocalVariable(name: "j", scope: !204, file: !3, line: 25, type: !8)
!204 = distinct !DILexicalBlock(scope: !205, file: !3, line: 25, column: 5)
!205 = distinct !DILexicalBlock(scope: !202, file: !3, line: 24, column: 3)
!206 = !DILocalVariable(name: "i", scope: !207, file: !3, line: 27, type: !8)
!207 = distinct !DILexicalBlock(scope: !191, file: !3, line: 27, column: 3)
!208 = !DILocalVariable(name: "i", scope: !209, file: !3, line: 29, type: !8)
!209 = distinct !DILexicalBlock(scope: !191, file: !3, line: 29, column: 3)
!210 = !DILocalVariable(name: "i", scope: !211, file: !3, line: 31, type: !8)
!211 = distinct !DILexicalBlock(scope: !191, file: !3, line: 31, column: 3)
!212 = !DILocalVariable(name: "i", scope: !213, file: !3, line: 35, type: !8)
!213 = distinct !DILexicalBlock(scope: !191, file: !3, line: 35, column: 3)
!214 = !DILocation(line: 20, column: 22, scope: !191)
!215 = !{!216, !216, i64 0}
!216 = !{!"p1 int", !217, i64 0}
!217 = !{!"any pointer", !21, i64 0}
!218 = !DILocation(line: 20, column: 30, scope: !191)
!219 = !DILocation(line: 20, column: 38, scope: !191)
!220 = !DILocation(line: 22, column: 12, scope: !200)
!221 = !DILocation(line: 22, column: 12, scope: !200, atomGroup: 1, atomRank: 1)
!222 = !DILocation(line: 22, column: 8, scope: !200)
!223 = !DILocation(line: 22, column: 19, scope: !224)
!224 = distinct !DILexicalBlock(scope: !200, file: !3, line: 22, column: 3)
!225 = !DILocation(line: 22, column: 23, scope: !224)
!226 = !DILocation(line: 22, column: 21, scope: !224, atomGroup: 2, atomRank: 1)
!227 = !DILocation(line: 22, column: 3, scope: !200, atomGroup: 3, atomRank: 1)
!228 = !DILocation(line: 22, column: 40, scope: !224)
!229 = !DILocation(line: 22, column: 42, scope: !224)
!230 = !DILocation(line: 22, column: 38, scope: !224)
!231 = !DILocation(line: 22, column: 47, scope: !224, atomGroup: 4, atomRank: 2)
!232 = !DILocation(line: 22, column: 33, scope: !224)
!233 = !DILocation(line: 22, column: 31, scope: !224)
!234 = !DILocation(line: 22, column: 36, scope: !224, atomGroup: 4, atomRank: 1)
!235 = !DILocation(line: 22, column: 31, scope: !224, atomGroup: 6, atomRank: 1)
!236 = !DILocation(line: 22, column: 27, scope: !224)
!237 = !DILocation(line: 22, column: 27, scope: !224, atomGroup: 5, atomRank: 2)
!238 = !DILocation(line: 22, column: 27, scope: !224, atomGroup: 5, atomRank: 1)
!239 = !DILocation(line: 22, column: 3, scope: !224)
!240 = distinct !{!240, !241, !242, !68, !69}
!241 = !DILocation(line: 22, column: 3, scope: !200)
!242 = !DILocation(line: 22, column: 49, scope: !200)
!243 = !DILocation(line: 24, column: 12, scope: !202)
!244 = !DILocation(line: 24, column: 12, scope: !202, atomGroup: 7, atomRank: 1)
!245 = !DILocation(line: 24, column: 8, scope: !202)
!246 = !DILocation(line: 24, column: 19, scope: !205)
!247 = !DILocation(line: 24, column: 21, scope: !205, atomGroup: 8, atomRank: 1)
!248 = !DILocation(line: 24, column: 3, scope: !202, atomGroup: 9, atomRank: 1)
!249 = !DILocation(line: 25, column: 14, scope: !204)
!250 = !DILocation(line: 25, column: 14, scope: !204, atomGroup: 10, atomRank: 1)
!251 = !DILocation(line: 25, column: 10, scope: !204)
!252 = !DILocation(line: 25, column: 21, scope: !253)
!253 = distinct !DILexicalBlock(scope: !204, file: !3, line: 25, column: 5)
!254 = !DILocation(line: 25, column: 23, scope: !253, atomGroup: 11, atomRank: 1)
!255 = !DILocation(line: 25, column: 5, scope: !204, atomGroup: 12, atomRank: 1)
!256 = !DILocation(line: 25, column: 54, scope: !253)
!257 = !DILocation(line: 25, column: 52, scope: !253)
!258 = !DILocation(line: 25, column: 58, scope: !253)
!259 = !DILocation(line: 25, column: 56, scope: !253)
!260 = !DILocation(line: 25, column: 60, scope: !253)
!261 = !DILocation(line: 25, column: 48, scope: !253)
!262 = !DILocation(line: 25, column: 48, scope: !253, atomGroup: 13, atomRank: 2)
!263 = !DILocation(line: 25, column: 39, scope: !253)
!264 = !DILocation(line: 25, column: 37, scope: !253)
!265 = !DILocation(line: 25, column: 43, scope: !253)
!266 = !DILocation(line: 25, column: 41, scope: !253)
!267 = !DILocation(line: 25, column: 33, scope: !253)
!268 = !DILocation(line: 25, column: 46, scope: !253, atomGroup: 13, atomRank: 1)
!269 = !DILocation(line: 25, column: 33, scope: !253, atomGroup: 15, atomRank: 1)
!270 = !DILocation(line: 25, column: 29, scope: !253)
!271 = !DILocation(line: 25, column: 29, scope: !253, atomGroup: 14, atomRank: 2)
!272 = !DILocation(line: 25, column: 29, scope: !253, atomGroup: 14, atomRank: 1)
!273 = !DILocation(line: 25, column: 5, scope: !253)
!274 = distinct !{!274, !275, !276, !68, !69}
!275 = !DILocation(line: 25, column: 5, scope: !204)
!276 = !DILocation(line: 25, column: 63, scope: !204)
!277 = !DILocation(line: 25, column: 63, scope: !204, atomGroup: 17, atomRank: 1)
!278 = !DILocation(line: 24, column: 27, scope: !205)
!279 = !DILocation(line: 24, column: 27, scope: !205, atomGroup: 16, atomRank: 2)
!280 = !DILocation(line: 24, column: 27, scope: !205, atomGroup: 16, atomRank: 1)
!281 = !DILocation(line: 24, column: 3, scope: !205)
!282 = distinct !{!282, !283, !284, !68, !69}
!283 = !DILocation(line: 24, column: 3, scope: !202)
!284 = !DILocation(line: 25, column: 63, scope: !202)
!285 = !DILocation(line: 27, column: 12, scope: !207)
!286 = !DILocation(line: 27, column: 12, scope: !207, atomGroup: 18, atomRank: 1)
!287 = !DILocation(line: 27, column: 8, scope: !207)
!288 = !DILocation(line: 27, column: 19, scope: !289)
!289 = distinct !DILexicalBlock(scope: !207, file: !3, line: 27, column: 3)
!290 = !DILocation(line: 27, column: 23, scope: !289)
!291 = !DILocation(line: 27, column: 21, scope: !289, atomGroup: 19, atomRank: 1)
!292 = !DILocation(line: 27, column: 3, scope: !207, atomGroup: 20, atomRank: 1)
!293 = !DILocation(line: 27, column: 40, scope: !289)
!294 = !DILocation(line: 27, column: 42, scope: !289)
!295 = !DILocation(line: 27, column: 38, scope: !289)
!296 = !DILocation(line: 27, column: 47, scope: !289, atomGroup: 21, atomRank: 2)
!297 = !DILocation(line: 27, column: 33, scope: !289)
!298 = !DILocation(line: 27, column: 31, scope: !289)
!299 = !DILocation(line: 27, column: 36, scope: !289, atomGroup: 21, atomRank: 1)
!300 = !DILocation(line: 27, column: 31, scope: !289, atomGroup: 23, atomRank: 1)
!301 = !DILocation(line: 27, column: 27, scope: !289)
!302 = !DILocation(line: 27, column: 27, scope: !289, atomGroup: 22, atomRank: 2)
!303 = !DILocation(line: 27, column: 27, scope: !289, atomGroup: 22, atomRank: 1)
!304 = !DILocation(line: 27, column: 3, scope: !289)
!305 = distinct !{!305, !306, !307, !68, !69}
!306 = !DILocation(line: 27, column: 3, scope: !207)
!307 = !DILocation(line: 27, column: 49, scope: !207)
!308 = !DILocation(line: 29, column: 12, scope: !209)
!309 = !DILocation(line: 29, column: 12, scope: !209, atomGroup: 24, atomRank: 1)
!310 = !DILocation(line: 29, column: 8, scope: !209)
!311 = !DILocation(line: 29, column: 19, scope: !312)
!312 = distinct !DILexicalBlock(scope: !209, file: !3, line: 29, column: 3)
!313 = !DILocation(line: 29, column: 23, scope: !312)
!314 = !DILocation(line: 29, column: 21, scope: !312, atomGroup: 25, atomRank: 1)
!315 = !DILocation(line: 29, column: 3, scope: !209, atomGroup: 26, atomRank: 1)
!316 = !DILocation(line: 29, column: 39, scope: !312)
!317 = !DILocation(line: 29, column: 33, scope: !312)
!318 = !DILocation(line: 29, column: 31, scope: !312)
!319 = !DILocation(line: 29, column: 43, scope: !312)
!320 = !DILocation(line: 29, column: 43, scope: !312, atomGroup: 27, atomRank: 2)
!321 = !DILocation(line: 29, column: 43, scope: !312, atomGroup: 27, atomRank: 1)
!322 = !DILocation(line: 29, column: 31, scope: !312, atomGroup: 29, atomRank: 1)
!323 = !DILocation(line: 29, column: 27, scope: !312)
!324 = !DILocation(line: 29, column: 27, scope: !312, atomGroup: 28, atomRank: 2)
!325 = !DILocation(line: 29, column: 27, scope: !312, atomGroup: 28, atomRank: 1)
!326 = !DILocation(line: 29, column: 3, scope: !312)
!327 = distinct !{!327, !328, !329, !68, !69}
!328 = !DILocation(line: 29, column: 3, scope: !209)
!329 = !DILocation(line: 29, column: 46, scope: !209)
!330 = !DILocation(line: 31, column: 12, scope: !211)
!331 = !DILocation(line: 31, column: 12, scope: !211, atomGroup: 30, atomRank: 1)
!332 = !DILocation(line: 31, column: 8, scope: !211)
!333 = !DILocation(line: 31, column: 19, scope: !334)
!334 = distinct !DILexicalBlock(scope: !211, file: !3, line: 31, column: 3)
!335 = !DILocation(line: 31, column: 23, scope: !334)
!336 = !DILocation(line: 31, column: 21, scope: !334, atomGroup: 31, atomRank: 1)
!337 = !DILocation(line: 31, column: 3, scope: !211, atomGroup: 32, atomRank: 1)
!338 = !DILocation(line: 31, column: 38, scope: !334)
!339 = !DILocation(line: 31, column: 40, scope: !334)
!340 = !DILocation(line: 31, column: 38, scope: !334, atomGroup: 33, atomRank: 2)
!341 = !DILocation(line: 31, column: 31, scope: !334)
!342 = !DILocation(line: 31, column: 33, scope: !334)
!343 = !DILocation(line: 31, column: 36, scope: !334, atomGroup: 33, atomRank: 1)
!344 = !DILocation(line: 31, column: 31, scope: !334, atomGroup: 35, atomRank: 1)
!345 = !DILocation(line: 31, column: 27, scope: !334)
!346 = !DILocation(line: 31, column: 27, scope: !334, atomGroup: 34, atomRank: 2)
!347 = !DILocation(line: 31, column: 27, scope: !334, atomGroup: 34, atomRank: 1)
!348 = !DILocation(line: 31, column: 3, scope: !334)
!349 = distinct !{!349, !350, !351, !68, !69}
!350 = !DILocation(line: 31, column: 3, scope: !211)
!351 = !DILocation(line: 31, column: 41, scope: !211)
!352 = !DILocation(line: 35, column: 12, scope: !213)
!353 = !DILocation(line: 35, column: 12, scope: !213, atomGroup: 36, atomRank: 1)
!354 = !DILocation(line: 35, column: 8, scope: !213)
!355 = !DILocation(line: 35, column: 19, scope: !356)
!356 = distinct !DILexicalBlock(scope: !213, file: !3, line: 35, column: 3)
!357 = !DILocation(line: 35, column: 23, scope: !356)
!358 = !DILocation(line: 35, column: 21, scope: !356, atomGroup: 37, atomRank: 1)
!359 = !DILocation(line: 35, column: 3, scope: !213, atomGroup: 38, atomRank: 1)
!360 = !DILocation(line: 35, column: 40, scope: !356)
!361 = !DILocation(line: 35, column: 42, scope: !356)
!362 = !DILocation(line: 35, column: 38, scope: !356)
!363 = !DILocation(line: 35, column: 47, scope: !356, atomGroup: 39, atomRank: 2)
!364 = !DILocation(line: 35, column: 33, scope: !356)
!365 = !DILocation(line: 35, column: 31, scope: !356)
!366 = !DILocation(line: 35, column: 36, scope: !356, atomGroup: 39, atomRank: 1)
!367 = !DILocation(line: 35, column: 31, scope: !356, atomGroup: 41, atomRank: 1)
!368 = !DILocation(line: 35, column: 27, scope: !356)
!369 = !DILocation(line: 35, column: 27, scope: !356, atomGroup: 40, atomRank: 2)
!370 = !DILocation(line: 35, column: 27, scope: !356, atomGroup: 40, atomRank: 1)
!371 = !DILocation(line: 35, column: 3, scope: !356)
!372 = distinct !{!372, !373, !374, !68, !69}
!373 = !DILocation(line: 35, column: 3, scope: !213)
!374 = !DILocation(line: 35, column: 49, scope: !213)
!375 = !DILocation(line: 36, column: 1, scope: !191, atomGroup: 42, atomRank: 1)
!376 = distinct !DISubprogram(name: "regions", scope: !3, file: !3, line: 37, type: !24, scopeLine: 37, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !377, keyInstructions: true)
!377 = !{!378, !379, !380, !381, !383, !385, !387}
!378 = !DILocalVariable(name: "n", arg: 1, scope: !376, file: !3, line: 37, type: !8)
!379 = !DILocalVariable(name: "count", scope: !376, file: !3, line: 38, type: !8)
!380 = !DILocalVariable(name: "outer", scope: !376, file: !3, line: 38, type: !8)
!381 = !DILocalVariable(name: "inner", scope: !382, file: !3, line: 41, type: !8)
!382 = distinct !DILexicalBlock(scope: !376, file: !3, line: 40, column: 3)
!383 = !DILocalVariable(name: "i", scope: !384, file: !3, line: 44, type: !8)
!384 = distinct !DILexicalBlock(scope: !382, file: !3, line: 44, column: 5)
!385 = !DILocalVariable(name: "i", scope: !386, file: !3, line: 46, type: !8)
!386 = distinct !DILexicalBlock(scope: !382, file: !3, line: 46, column: 5)
!387 = !DILocalVariable(name: "i", scope: !388, file: !3, line: 48, type: !8)
!388 = distinct !DILexicalBlock(scope: !382, file: !3, line: 48, column: 5)
!389 = !DILocation(line: 37, column: 17, scope: !376)
!390 = !DILocation(line: 38, column: 7, scope: !376)
!391 = !DILocation(line: 38, column: 7, scope: !376, atomGroup: 1, atomRank: 1)
!392 = !DILocation(line: 38, column: 18, scope: !376)
!393 = !DILocation(line: 41, column: 9, scope: !382)
!394 = !DILocation(line: 44, column: 14, scope: !384)
!395 = !DILocation(line: 44, column: 14, scope: !384, atomGroup: 2, atomRank: 1)
!396 = !DILocation(line: 44, column: 10, scope: !384)
!397 = !DILocation(line: 44, column: 21, scope: !398)
!398 = distinct !DILexicalBlock(scope: !384, file: !3, line: 44, column: 5)
!399 = !DILocation(line: 44, column: 25, scope: !398)
!400 = !DILocation(line: 44, column: 23, scope: !398, atomGroup: 3, atomRank: 1)
!401 = !DILocation(line: 44, column: 5, scope: !384, atomGroup: 4, atomRank: 1)
!402 = !DILocation(line: 44, column: 45, scope: !403)
!403 = distinct !DILexicalBlock(scope: !398, file: !3, line: 44, column: 33)
!404 = !DILocation(line: 44, column: 43, scope: !403)
!405 = !DILocation(line: 44, column: 43, scope: !403, atomGroup: 5, atomRank: 2)
!406 = !DILocation(line: 44, column: 41, scope: !403, atomGroup: 5, atomRank: 1)
!407 = !DILocation(line: 44, column: 57, scope: !403, atomGroup: 6, atomRank: 2)
!408 = !DILocation(line: 44, column: 55, scope: !403, atomGroup: 6, atomRank: 1)
!409 = !DILocation(line: 44, column: 71, scope: !403, atomGroup: 7, atomRank: 2)
!410 = !DILocation(line: 44, column: 66, scope: !403)
!411 = !DILocation(line: 44, column: 64, scope: !403)
!412 = !DILocation(line: 44, column: 69, scope: !403, atomGroup: 7, atomRank: 1)
!413 = !DILocation(line: 44, column: 78, scope: !403, atomGroup: 9, atomRank: 1)
!414 = !DILocation(line: 44, column: 29, scope: !398)
!415 = !DILocation(line: 44, column: 29, scope: !398, atomGroup: 8, atomRank: 2)
!416 = !DILocation(line: 44, column: 29, scope: !398, atomGroup: 8, atomRank: 1)
!417 = !DILocation(line: 44, column: 5, scope: !398)
!418 = distinct !{!418, !419, !420, !68, !69}
!419 = !DILocation(line: 44, column: 5, scope: !384)
!420 = !DILocation(line: 44, column: 78, scope: !384)
!421 = !DILocation(line: 46, column: 14, scope: !386)
!422 = !DILocation(line: 46, column: 14, scope: !386, atomGroup: 10, atomRank: 1)
!423 = !DILocation(line: 46, column: 10, scope: !386)
!424 = !DILocation(line: 46, column: 21, scope: !425)
!425 = distinct !DILexicalBlock(scope: !386, file: !3, line: 46, column: 5)
!426 = !DILocation(line: 46, column: 25, scope: !425)
!427 = !DILocation(line: 46, column: 23, scope: !425, atomGroup: 11, atomRank: 1)
!428 = !DILocation(line: 46, column: 5, scope: !386, atomGroup: 12, atomRank: 1)
!429 = !DILocation(line: 46, column: 35, scope: !425)
!430 = !DILocation(line: 46, column: 33, scope: !425)
!431 = !DILocation(line: 46, column: 37, scope: !425)
!432 = !DILocation(line: 46, column: 37, scope: !425, atomGroup: 13, atomRank: 2)
!433 = !DILocation(line: 46, column: 37, scope: !425, atomGroup: 13, atomRank: 1)
!434 = !DILocation(line: 46, column: 33, scope: !425, atomGroup: 15, atomRank: 1)
!435 = !DILocation(line: 46, column: 29, scope: !425)
!436 = !DILocation(line: 46, column: 29, scope: !425, atomGroup: 14, atomRank: 2)
!437 = !DILocation(line: 46, column: 29, scope: !425, atomGroup: 14, atomRank: 1)
!438 = !DILocation(line: 46, column: 5, scope: !425)
!439 = distinct !{!439, !440, !441, !68, !69}
!440 = !DILocation(line: 46, column: 5, scope: !386)
!441 = !DILocation(line: 46, column: 37, scope: !386)
!442 = !DILocation(line: 48, column: 14, scope: !388)
!443 = !DILocation(line: 48, column: 14, scope: !388, atomGroup: 16, atomRank: 1)
!444 = !DILocation(line: 48, column: 10, scope: !388)
!445 = !DILocation(line: 48, column: 21, scope: !446)
!446 = distinct !DILexicalBlock(scope: !388, file: !3, line: 48, column: 5)
!447 = !DILocation(line: 48, column: 25, scope: !446)
!448 = !DILocation(line: 48, column: 23, scope: !446, atomGroup: 17, atomRank: 1)
!449 = !DILocation(line: 48, column: 5, scope: !388, atomGroup: 18, atomRank: 1)
!450 = !DILocation(line: 50, column: 12, scope: !451)
!451 = distinct !DILexicalBlock(scope: !446, file: !3, line: 48, column: 33)
!452 = !DILocation(line: 50, column: 12, scope: !451, atomGroup: 19, atomRank: 2)
!453 = !DILocation(line: 50, column: 12, scope: !451, atomGroup: 19, atomRank: 1)
!454 = !DILocation(line: 51, column: 5, scope: !451, atomGroup: 21, atomRank: 1)
!455 = !DILocation(line: 48, column: 29, scope: !446)
!456 = !DILocation(line: 48, column: 29, scope: !446, atomGroup: 20, atomRank: 2)
!457 = !DILocation(line: 48, column: 29, scope: !446, atomGroup: 20, atomRank: 1)
!458 = !DILocation(line: 48, column: 5, scope: !446)
!459 = distinct !{!459, !460, !461, !68, !69}
!460 = !DILocation(line: 48, column: 5, scope: !388)
!461 = !DILocation(line: 51, column: 5, scope: !388)
!462 = !DILocation(line: 53, column: 10, scope: !376, atomGroup: 22, atomRank: 2)
!463 = !DILocation(line: 53, column: 3, scope: !376, atomGroup: 22, atomRank: 1)
!464 = distinct !DISubprogram(name: "hidden", scope: !3, file: !3, line: 57, type: !24, scopeLine: 57, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !465, keyInstructions: true)
!465 = !{!466, !467, !468, !469, !471, !473, !475, !477, !479}
!466 = !DILocalVariable(name: "n", arg: 1, scope: !464, file: !3, line: 57, type: !8)
!467 = !DILocalVariable(name: "t", scope: !464, file: !3, line: 58, type: !8)
!468 = !DILocalVariable(name: "k", scope: !464, file: !3, line: 58, type: !8)
!469 = !DILocalVariable(name: "i", scope: !470, file: !3, line: 60, type: !8)
!470 = distinct !DILexicalBlock(scope: !464, file: !3, line: 60, column: 3)
!471 = !DILocalVariable(name: "i", scope: !472, file: !3, line: 62, type: !8)
!472 = distinct !DILexicalBlock(scope: !464, file: !3, line: 62, column: 3)
!473 = !DILocalVariable(name: "i", scope: !474, file: !3, line: 64, type: !8)
!474 = distinct !DILexicalBlock(scope: !464, file: !3, line: 64, column: 3)
!475 = !DILocalVariable(name: "i", scope: !476, file: !3, line: 66, type: !8)
!476 = distinct !DILexicalBlock(scope: !464, file: !3, line: 66, column: 3)
!477 = !DILocalVariable(name: "i", scope: !478, file: !3, line: 68, type: !8)
!478 = distinct !DILexicalBlock(scope: !464, file: !3, line: 68, column: 3)
!479 = !DILocalVariable(name: "i", scope: !480, file: !3, line: 70, type: !8)
!480 = distinct !DILexicalBlock(scope: !464, file: !3, line: 70, column: 3)
!481 = !DILocation(line: 57, column: 16, scope: !464)
!482 = !DILocation(line: 58, column: 7, scope: !464)
!483 = !DILocation(line: 58, column: 10, scope: !464)
!484 = !DILocation(line: 58, column: 10, scope: !464, atomGroup: 1, atomRank: 1)
!485 = !DILocation(line: 60, column: 12, scope: !470)
!486 = !DILocation(line: 60, column: 12, scope: !470, atomGroup: 2, atomRank: 1)
!487 = !DILocation(line: 60, column: 8, scope: !470)
!488 = !DILocation(line: 60, column: 19, scope: !489)
!489 = distinct !DILexicalBlock(scope: !470, file: !3, line: 60, column: 3)
!490 = !DILocation(line: 60, column: 23, scope: !489)
!491 = !DILocation(line: 60, column: 21, scope: !489, atomGroup: 3, atomRank: 1)
!492 = !DILocation(line: 60, column: 3, scope: !470, atomGroup: 4, atomRank: 1)
!493 = !DILocation(line: 60, column: 39, scope: !494)
!494 = distinct !DILexicalBlock(scope: !489, file: !3, line: 60, column: 31)
!495 = !DILocation(line: 60, column: 37, scope: !494)
!496 = !DILocation(line: 60, column: 37, scope: !494, atomGroup: 5, atomRank: 2)
!497 = !DILocation(line: 60, column: 35, scope: !494, atomGroup: 5, atomRank: 1)
!498 = !DILocation(line: 60, column: 50, scope: !494, atomGroup: 6, atomRank: 2)
!499 = !DILocation(line: 60, column: 45, scope: !494)
!500 = !DILocation(line: 60, column: 43, scope: !494)
!501 = !DILocation(line: 60, column: 48, scope: !494, atomGroup: 6, atomRank: 1)
!502 = !DILocation(line: 60, column: 53, scope: !494, atomGroup: 8, atomRank: 1)
!503 = !DILocation(line: 60, column: 27, scope: !489)
!504 = !DILocation(line: 60, column: 27, scope: !489, atomGroup: 7, atomRank: 2)
!505 = !DILocation(line: 60, column: 27, scope: !489, atomGroup: 7, atomRank: 1)
!506 = !DILocation(line: 60, column: 3, scope: !489)
!507 = distinct !{!507, !508, !509, !68, !69}
!508 = !DILocation(line: 60, column: 3, scope: !470)
!509 = !DILocation(line: 60, column: 53, scope: !470)
!510 = !DILocation(line: 62, column: 12, scope: !472)
!511 = !DILocation(line: 62, column: 12, scope: !472, atomGroup: 9, atomRank: 1)
!512 = !DILocation(line: 62, column: 8, scope: !472)
!513 = !DILocation(line: 62, column: 19, scope: !514)
!514 = distinct !DILexicalBlock(scope: !472, file: !3, line: 62, column: 3)
!515 = !DILocation(line: 62, column: 23, scope: !514)
!516 = !DILocation(line: 62, column: 21, scope: !514, atomGroup: 10, atomRank: 1)
!517 = !DILocation(line: 62, column: 3, scope: !472, atomGroup: 11, atomRank: 1)
!518 = !DILocation(line: 62, column: 39, scope: !519)
!519 = distinct !DILexicalBlock(scope: !514, file: !3, line: 62, column: 31)
!520 = !DILocation(line: 62, column: 37, scope: !519)
!521 = !DILocation(line: 62, column: 37, scope: !519, atomGroup: 12, atomRank: 2)
!522 = !DILocation(line: 62, column: 35, scope: !519, atomGroup: 12, atomRank: 1)
!523 = !DILocation(line: 62, column: 50, scope: !519, atomGroup: 13, atomRank: 2)
!524 = !DILocation(line: 62, column: 45, scope: !519)
!525 = !DILocation(line: 62, column: 43, scope: !519)
!526 = !DILocation(line: 62, column: 48, scope: !519, atomGroup: 13, atomRank: 1)
!527 = !DILocation(line: 62, column: 53, scope: !519, atomGroup: 15, atomRank: 1)
!528 = !DILocation(line: 62, column: 27, scope: !514)
!529 = !DILocation(line: 62, column: 27, scope: !514, atomGroup: 14, atomRank: 2)
!530 = !DILocation(line: 62, column: 27, scope: !514, atomGroup: 14, atomRank: 1)
!531 = !DILocation(line: 62, column: 3, scope: !514)
!532 = distinct !{!532, !533, !534, !68, !69}
!533 = !DILocation(line: 62, column: 3, scope: !472)
!534 = !DILocation(line: 62, column: 53, scope: !472)
!535 = !DILocation(line: 64, column: 12, scope: !474)
!536 = !DILocation(line: 64, column: 12, scope: !474, atomGroup: 16, atomRank: 1)
!537 = !DILocation(line: 64, column: 8, scope: !474)
!538 = !DILocation(line: 64, column: 19, scope: !539)
!539 = distinct !DILexicalBlock(scope: !474, file: !3, line: 64, column: 3)
!540 = !DILocation(line: 64, column: 21, scope: !539, atomGroup: 17, atomRank: 1)
!541 = !DILocation(line: 64, column: 3, scope: !474, atomGroup: 18, atomRank: 1)
!542 = !DILocation(line: 64, column: 39, scope: !543)
!543 = distinct !DILexicalBlock(scope: !539, file: !3, line: 64, column: 31)
!544 = !DILocation(line: 64, column: 37, scope: !543)
!545 = !DILocation(line: 64, column: 37, scope: !543, atomGroup: 19, atomRank: 2)
!546 = !DILocation(line: 64, column: 35, scope: !543, atomGroup: 19, atomRank: 1)
!547 = !DILocation(line: 64, column: 50, scope: !543, atomGroup: 20, atomRank: 2)
!548 = !DILocation(line: 64, column: 45, scope: !543)
!549 = !DILocation(line: 64, column: 43, scope: !543)
!550 = !DILocation(line: 64, column: 48, scope: !543, atomGroup: 20, atomRank: 1)
!551 = !DILocation(line: 64, column: 53, scope: !543, atomGroup: 22, atomRank: 1)
!552 = !DILocation(line: 64, column: 27, scope: !539)
!553 = !DILocation(line: 64, column: 27, scope: !539, atomGroup: 21, atomRank: 2)
!554 = !DILocation(line: 64, column: 27, scope: !539, atomGroup: 21, atomRank: 1)
!555 = !DILocation(line: 64, column: 3, scope: !539)
!556 = distinct !{!556, !557, !558, !68, !69}
!557 = !DILocation(line: 64, column: 3, scope: !474)
!558 = !DILocation(line: 64, column: 53, scope: !474)
!559 = !DILocation(line: 66, column: 12, scope: !476)
!560 = !DILocation(line: 66, column: 17, scope: !476, atomGroup: 23, atomRank: 2)
!561 = !DILocation(line: 66, column: 17, scope: !476, atomGroup: 24, atomRank: 2)
!562 = !DILocation(line: 66, column: 17, scope: !476, atomGroup: 24, atomRank: 1)
!563 = !DILocation(line: 66, column: 12, scope: !476, atomGroup: 23, atomRank: 1)
!564 = !DILocation(line: 66, column: 8, scope: !476)
!565 = !DILocation(line: 66, column: 21, scope: !566)
!566 = distinct !DILexicalBlock(scope: !476, file: !3, line: 66, column: 3)
!567 = !DILocation(line: 66, column: 25, scope: !566)
!568 = !DILocation(line: 66, column: 23, scope: !566, atomGroup: 25, atomRank: 1)
!569 = !DILocation(line: 66, column: 3, scope: !476, atomGroup: 26, atomRank: 1)
!570 = !DILocation(line: 66, column: 35, scope: !566)
!571 = !DILocation(line: 66, column: 33, scope: !566)
!572 = !DILocation(line: 66, column: 38, scope: !566, atomGroup: 27, atomRank: 1)
!573 = !DILocation(line: 66, column: 33, scope: !566, atomGroup: 29, atomRank: 1)
!574 = !DILocation(line: 66, column: 29, scope: !566)
!575 = !DILocation(line: 66, column: 29, scope: !566, atomGroup: 28, atomRank: 2)
!576 = !DILocation(line: 66, column: 29, scope: !566, atomGroup: 28, atomRank: 1)
!577 = !DILocation(line: 66, column: 3, scope: !566)
!578 = distinct !{!578, !579, !580, !68, !69}
!579 = !DILocation(line: 66, column: 3, scope: !476)
!580 = !DILocation(line: 66, column: 40, scope: !476)
!581 = !DILocation(line: 68, column: 12, scope: !478)
!582 = !DILocation(line: 68, column: 12, scope: !478, atomGroup: 30, atomRank: 1)
!583 = !DILocation(line: 68, column: 8, scope: !478)
!584 = !DILocation(line: 68, column: 19, scope: !585)
!585 = distinct !DILexicalBlock(scope: !478, file: !3, line: 68, column: 3)
!586 = !DILocation(line: 68, column: 23, scope: !585)
!587 = !DILocation(line: 68, column: 21, scope: !585, atomGroup: 31, atomRank: 1)
!588 = !DILocation(line: 68, column: 3, scope: !478, atomGroup: 32, atomRank: 1)
!589 = !DILocation(line: 68, column: 33, scope: !585)
!590 = !DILocation(line: 68, column: 31, scope: !585)
!591 = !DILocation(line: 68, column: 36, scope: !585, atomGroup: 33, atomRank: 1)
!592 = !DILocation(line: 68, column: 31, scope: !585, atomGroup: 35, atomRank: 1)
!593 = !DILocation(line: 68, column: 27, scope: !585)
!594 = !DILocation(line: 68, column: 27, scope: !585, atomGroup: 34, atomRank: 2)
!595 = !DILocation(line: 68, column: 27, scope: !585, atomGroup: 34, atomRank: 1)
!596 = !DILocation(line: 68, column: 3, scope: !585)
!597 = distinct !{!597, !598, !599, !68, !69}
!598 = !DILocation(line: 68, column: 3, scope: !478)
!599 = !DILocation(line: 68, column: 38, scope: !478)
!600 = !DILocation(line: 70, column: 12, scope: !480)
!601 = !DILocation(line: 70, column: 12, scope: !480, atomGroup: 36, atomRank: 1)
!602 = !DILocation(line: 70, column: 8, scope: !480)
!603 = !DILocation(line: 70, column: 19, scope: !604)
!604 = distinct !DILexicalBlock(scope: !480, file: !3, line: 70, column: 3)
!605 = !DILocation(line: 70, column: 23, scope: !604)
!606 = !DILocation(line: 70, column: 21, scope: !604, atomGroup: 37, atomRank: 1)
!607 = !DILocation(line: 70, column: 3, scope: !480, atomGroup: 38, atomRank: 1)
!608 = !DILocation(line: 70, column: 33, scope: !604)
!609 = !DILocation(line: 70, column: 35, scope: !604)
!610 = !DILocation(line: 70, column: 31, scope: !604)
!611 = !DILocation(line: 70, column: 40, scope: !604)
!612 = !DILocation(line: 70, column: 40, scope: !604, atomGroup: 39, atomRank: 2)
!613 = !DILocation(line: 70, column: 40, scope: !604, atomGroup: 39, atomRank: 1)
!614 = !DILocation(line: 70, column: 31, scope: !604, atomGroup: 41, atomRank: 1)
!615 = !DILocation(line: 70, column: 27, scope: !604)
!616 = !DILocation(line: 70, column: 27, scope: !604, atomGroup: 40, atomRank: 2)
!617 = !DILocation(line: 70, column: 27, scope: !604, atomGroup: 40, atomRank: 1)
!618 = !DILocation(line: 70, column: 3, scope: !604)
!619 = distinct !{!619, !620, !621, !68, !69}
!620 = !DILocation(line: 70, column: 3, scope: !480)
!621 = !DILocation(line: 70, column: 43, scope: !480)
!622 = !DILocation(line: 71, column: 10, scope: !464, atomGroup: 42, atomRank: 2)
!623 = !DILocation(line: 71, column: 3, scope: !464, atomGroup: 42, atomRank: 1)
