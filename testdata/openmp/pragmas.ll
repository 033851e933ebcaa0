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
  %t = alloca i32, align 4
  %last = alloca i32, align 4
  %sum = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4, !tbaa !19
    #dbg_declare(ptr %n.addr, !27, !DIExpression(), !32)
    #dbg_declare(ptr %i, !28, !DIExpression(), !33)
    #dbg_declare(ptr %t, !29, !DIExpression(), !34)
    #dbg_declare(ptr %last, !30, !DIExpression(), !35)
  store i32 0, ptr %last, align 4, !dbg !36, !tbaa !19
    #dbg_declare(ptr %sum, !31, !DIExpression(), !37)
  store i32 0, ptr %sum, align 4, !dbg !38, !tbaa !19
  store i32 0, ptr %i, align 4, !dbg !39, !tbaa !19
  br label %for.cond, !dbg !41

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !42, !tbaa !19
  %1 = load i32, ptr %n.addr, align 4, !dbg !44, !tbaa !19
  %cmp = icmp slt i32 %0, %1, !dbg !45
  br i1 %cmp, label %for.body, label %for.end, !dbg !46

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !47, !tbaa !19
  %idxprom = sext i32 %2 to i64, !dbg !49
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !49
  %3 = load i32, ptr %arrayidx, align 4, !dbg !50, !tbaa !19
  store i32 %3, ptr %t, align 4, !dbg !51, !tbaa !19
  %4 = load i32, ptr %t, align 4, !dbg !52, !tbaa !19
  store i32 %4, ptr %last, align 4, !dbg !53, !tbaa !19
  %5 = load i32, ptr %t, align 4, !dbg !54, !tbaa !19
  %6 = load i32, ptr %sum, align 4, !dbg !55, !tbaa !19
  %add = add nsw i32 %6, %5, !dbg !56
  store i32 %add, ptr %sum, align 4, !dbg !57, !tbaa !19
  br label %for.inc, !dbg !58

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4, !dbg !59, !tbaa !19
  %inc = add nsw i32 %7, 1, !dbg !60
  store i32 %inc, ptr %i, align 4, !dbg !61, !tbaa !19
  br label %for.cond, !dbg !62, !llvm.loop !63

for.end:                                          ; preds = %for.cond
  store i32 0, ptr %i, align 4, !dbg !68, !tbaa !19
  br label %for.cond1, !dbg !70

for.cond1:                                        ; preds = %for.inc8, %for.end
  %8 = load i32, ptr %i, align 4, !dbg !71, !tbaa !19
  %9 = load i32, ptr %n.addr, align 4, !dbg !73, !tbaa !19
  %cmp2 = icmp slt i32 %8, %9, !dbg !74
  br i1 %cmp2, label %for.body3, label %for.end10, !dbg !75

for.body3:                                        ; preds = %for.cond1
  %10 = load i32, ptr %i, align 4, !dbg !76, !tbaa !19
  %idxprom4 = sext i32 %10 to i64, !dbg !78
  %arrayidx5 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom4, !dbg !78
  %11 = load i32, ptr %arrayidx5, align 4, !dbg !79, !tbaa !19
  store i32 %11, ptr %t, align 4, !dbg !80, !tbaa !19
  %12 = load i32, ptr %t, align 4, !dbg !81, !tbaa !19
  %13 = load i32, ptr %t, align 4, !dbg !82, !tbaa !19
  %mul = mul nsw i32 %12, %13, !dbg !83
  %14 = load i32, ptr %i, align 4, !dbg !84, !tbaa !19
  %idxprom6 = sext i32 %14 to i64, !dbg !85
  %arrayidx7 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom6, !dbg !85
  store i32 %mul, ptr %arrayidx7, align 4, !dbg !86, !tbaa !19
  br label %for.inc8, !dbg !87

for.inc8:                                         ; preds = %for.body3
  %15 = load i32, ptr %i, align 4, !dbg !88, !tbaa !19
  %inc9 = add nsw i32 %15, 1, !dbg !89
  store i32 %inc9, ptr %i, align 4, !dbg !90, !tbaa !19
  br label %for.cond1, !dbg !91, !llvm.loop !92

for.end10:                                        ; preds = %for.cond1
  store i32 0, ptr %i, align 4, !dbg !95, !tbaa !19
  br label %for.cond11, !dbg !97

for.cond11:                                       ; preds = %for.inc17, %for.end10
  %16 = load i32, ptr %i, align 4, !dbg !98, !tbaa !19
  %17 = load i32, ptr %n.addr, align 4, !dbg !100, !tbaa !19
  %cmp12 = icmp slt i32 %16, %17, !dbg !101
  br i1 %cmp12, label %for.body13, label %for.end19, !dbg !102

for.body13:                                       ; preds = %for.cond11
  %18 = load i32, ptr %i, align 4, !dbg !103, !tbaa !19
  %idxprom14 = sext i32 %18 to i64, !dbg !104
  %arrayidx15 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom14, !dbg !104
  %19 = load i32, ptr %arrayidx15, align 4, !dbg !104, !tbaa !19
  %20 = load i32, ptr %sum, align 4, !dbg !105, !tbaa !19
  %add16 = add nsw i32 %20, %19, !dbg !106
  store i32 %add16, ptr %sum, align 4, !dbg !107, !tbaa !19
  br label %for.inc17, !dbg !108

for.inc17:                                        ; preds = %for.body13
  %21 = load i32, ptr %i, align 4, !dbg !109, !tbaa !19
  %inc18 = add nsw i32 %21, 1, !dbg !110
  store i32 %inc18, ptr %i, align 4, !dbg !111, !tbaa !19
  br label %for.cond11, !dbg !112, !llvm.loop !113

for.end19:                                        ; preds = %for.cond11
  store i32 0, ptr %i, align 4, !dbg !116, !tbaa !19
  br label %for.cond20, !dbg !118

for.cond20:                                       ; preds = %for.inc26, %for.end19
  %22 = load i32, ptr %i, align 4, !dbg !119, !tbaa !19
  %23 = load i32, ptr %n.addr, align 4, !dbg !121, !tbaa !19
  %cmp21 = icmp slt i32 %22, %23, !dbg !122
  br i1 %cmp21, label %for.body22, label %for.end28, !dbg !123

for.body22:                                       ; preds = %for.cond20
  %24 = load i32, ptr %i, align 4, !dbg !124, !tbaa !19
  %idxprom23 = sext i32 %24 to i64, !dbg !125
  %arrayidx24 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom23, !dbg !125
  %25 = load i32, ptr %arrayidx24, align 4, !dbg !125, !tbaa !19
  %26 = load i32, ptr %sum, align 4, !dbg !126, !tbaa !19
  %add25 = add nsw i32 %26, %25, !dbg !127
  store i32 %add25, ptr %sum, align 4, !dbg !128, !tbaa !19
  br label %for.inc26, !dbg !129

for.inc26:                                        ; preds = %for.body22
  %27 = load i32, ptr %i, align 4, !dbg !130, !tbaa !19
  %inc27 = add nsw i32 %27, 1, !dbg !131
  store i32 %inc27, ptr %i, align 4, !dbg !132, !tbaa !19
  br label %for.cond20, !dbg !133, !llvm.loop !134

for.end28:                                        ; preds = %for.cond20
  store i32 0, ptr %i, align 4, !dbg !137, !tbaa !19
  br label %for.cond29, !dbg !139

for.cond29:                                       ; preds = %for.inc34, %for.end28
  %28 = load i32, ptr %i, align 4, !dbg !140, !tbaa !19
  %29 = load i32, ptr %n.addr, align 4, !dbg !142, !tbaa !19
  %cmp30 = icmp slt i32 %28, %29, !dbg !143
  br i1 %cmp30, label %for.body31, label %for.end36, !dbg !144

for.body31:                                       ; preds = %for.cond29
  %30 = load i32, ptr %i, align 4, !dbg !145, !tbaa !19
  %idxprom32 = sext i32 %30 to i64, !dbg !146
  %arrayidx33 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom32, !dbg !146
  %31 = load i32, ptr %arrayidx33, align 4, !dbg !147, !tbaa !19
  store i32 %31, ptr %t, align 4, !dbg !148, !tbaa !19
  br label %for.inc34, !dbg !149

for.inc34:                                        ; preds = %for.body31
  %32 = load i32, ptr %i, align 4, !dbg !150, !tbaa !19
  %inc35 = add nsw i32 %32, 1, !dbg !151
  store i32 %inc35, ptr %i, align 4, !dbg !152, !tbaa !19
  br label %for.cond29, !dbg !153, !llvm.loop !154

for.end36:                                        ; preds = %for.cond29
  %33 = load i32, ptr %t, align 4, !dbg !157, !tbaa !19
  %34 = load i32, ptr %last, align 4, !dbg !158, !tbaa !19
  %add37 = add nsw i32 %33, %34, !dbg !159
  %35 = load i32, ptr %sum, align 4, !dbg !160, !tbaa !19
  %add38 = add nsw i32 %add37, %35, !dbg !161
  ret i32 %add38, !dbg !162
}

; Function Attrs: nounwind uwtable
define dso_local void @dependences(i32 noundef %n, ptr noundef %p, ptr noundef %q) #0 !dbg !163 {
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
    #dbg_declare(ptr %n.addr, !168, !DIExpression(), !186)
  store ptr %p, ptr %p.addr, align 8, !tbaa !187
    #dbg_declare(ptr %p.addr, !169, !DIExpression(), !190)
  store ptr %q, ptr %q.addr, align 8, !tbaa !187
    #dbg_declare(ptr %q.addr, !170, !DIExpression(), !191)
    #dbg_declare(ptr %i, !171, !DIExpression(), !192)
  store i32 1, ptr %i, align 4, !dbg !193, !tbaa !19
  br label %for.cond, !dbg !194

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !195, !tbaa !19
  %1 = load i32, ptr %n.addr, align 4, !dbg !197, !tbaa !19
  %cmp = icmp slt i32 %0, %1, !dbg !198
  br i1 %cmp, label %for.body, label %for.end, !dbg !199

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !200, !tbaa !19
  %sub = sub nsw i32 %2, 1, !dbg !201
  %idxprom = sext i32 %sub to i64, !dbg !202
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !202
  %3 = load i32, ptr %arrayidx, align 4, !dbg !202, !tbaa !19
  %add = add nsw i32 %3, 1, !dbg !203
  %4 = load i32, ptr %i, align 4, !dbg !204, !tbaa !19
  %idxprom1 = sext i32 %4 to i64, !dbg !205
  %arrayidx2 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom1, !dbg !205
  store i32 %add, ptr %arrayidx2, align 4, !dbg !206, !tbaa !19
  br label %for.inc, !dbg !207

for.inc:                                          ; preds = %for.body
  %5 = load i32, ptr %i, align 4, !dbg !208, !tbaa !19
  %inc = add nsw i32 %5, 1, !dbg !209
  store i32 %inc, ptr %i, align 4, !dbg !210, !tbaa !19
  br label %for.cond, !dbg !211, !llvm.loop !212

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %i3, !173, !DIExpression(), !215)
  store i32 0, ptr %i3, align 4, !dbg !216, !tbaa !19
  br label %for.cond4, !dbg !217

for.cond4:                                        ; preds = %for.inc21, %for.end
  %6 = load i32, ptr %i3, align 4, !dbg !218, !tbaa !19
  %cmp5 = icmp slt i32 %6, 8, !dbg !219
  br i1 %cmp5, label %for.body6, label %for.end23, !dbg !220

for.body6:                                        ; preds = %for.cond4
    #dbg_declare(ptr %j, !175, !DIExpression(), !221)
  store i32 1, ptr %j, align 4, !dbg !222, !tbaa !19
  br label %for.cond7, !dbg !223

for.cond7:                                        ; preds = %for.inc18, %for.body6
  %7 = load i32, ptr %j, align 4, !dbg !224, !tbaa !19
  %cmp8 = icmp slt i32 %7, 8, !dbg !226
  br i1 %cmp8, label %for.body9, label %for.end20, !dbg !227

for.body9:                                        ; preds = %for.cond7
  %8 = load i32, ptr %i3, align 4, !dbg !228, !tbaa !19
  %mul = mul nsw i32 8, %8, !dbg !229
  %9 = load i32, ptr %j, align 4, !dbg !230, !tbaa !19
  %add10 = add nsw i32 %mul, %9, !dbg !231
  %sub11 = sub nsw i32 %add10, 1, !dbg !232
  %idxprom12 = sext i32 %sub11 to i64, !dbg !233
  %arrayidx13 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom12, !dbg !233
  %10 = load i32, ptr %arrayidx13, align 4, !dbg !234, !tbaa !19
  %11 = load i32, ptr %i3, align 4, !dbg !235, !tbaa !19
  %mul14 = mul nsw i32 8, %11, !dbg !236
  %12 = load i32, ptr %j, align 4, !dbg !237, !tbaa !19
  %add15 = add nsw i32 %mul14, %12, !dbg !238
  %idxprom16 = sext i32 %add15 to i64, !dbg !239
  %arrayidx17 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom16, !dbg !239
  store i32 %10, ptr %arrayidx17, align 4, !dbg !240, !tbaa !19
  br label %for.inc18, !dbg !241

for.inc18:                                        ; preds = %for.body9
  %13 = load i32, ptr %j, align 4, !dbg !242, !tbaa !19
  %inc19 = add nsw i32 %13, 1, !dbg !243
  store i32 %inc19, ptr %j, align 4, !dbg !244, !tbaa !19
  br label %for.cond7, !dbg !245, !llvm.loop !246

for.end20:                                        ; preds = %for.cond7
  br label %for.inc21, !dbg !249

for.inc21:                                        ; preds = %for.end20
  %14 = load i32, ptr %i3, align 4, !dbg !250, !tbaa !19
  %inc22 = add nsw i32 %14, 1, !dbg !251
  store i32 %inc22, ptr %i3, align 4, !dbg !252, !tbaa !19
  br label %for.cond4, !dbg !253, !llvm.loop !254

for.end23:                                        ; preds = %for.cond4
    #dbg_declare(ptr %i24, !178, !DIExpression(), !257)
  store i32 4, ptr %i24, align 4, !dbg !258, !tbaa !19
  br label %for.cond25, !dbg !259

for.cond25:                                       ; preds = %for.inc34, %for.end23
  %15 = load i32, ptr %i24, align 4, !dbg !260, !tbaa !19
  %16 = load i32, ptr %n.addr, align 4, !dbg !262, !tbaa !19
  %cmp26 = icmp slt i32 %15, %16, !dbg !263
  br i1 %cmp26, label %for.body27, label %for.end36, !dbg !264

for.body27:                                       ; preds = %for.cond25
  %17 = load i32, ptr %i24, align 4, !dbg !265, !tbaa !19
  %sub28 = sub nsw i32 %17, 4, !dbg !266
  %idxprom29 = sext i32 %sub28 to i64, !dbg !267
  %arrayidx30 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom29, !dbg !267
  %18 = load i32, ptr %arrayidx30, align 4, !dbg !267, !tbaa !19
  %add31 = add nsw i32 %18, 1, !dbg !268
  %19 = load i32, ptr %i24, align 4, !dbg !269, !tbaa !19
  %idxprom32 = sext i32 %19 to i64, !dbg !270
  %arrayidx33 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom32, !dbg !270
  store i32 %add31, ptr %arrayidx33, align 4, !dbg !271, !tbaa !19
  br label %for.inc34, !dbg !272

for.inc34:                                        ; preds = %for.body27
  %20 = load i32, ptr %i24, align 4, !dbg !273, !tbaa !19
  %inc35 = add nsw i32 %20, 1, !dbg !274
  store i32 %inc35, ptr %i24, align 4, !dbg !275, !tbaa !19
  br label %for.cond25, !dbg !276, !llvm.loop !277

for.end36:                                        ; preds = %for.cond25
    #dbg_declare(ptr %i37, !180, !DIExpression(), !280)
  store i32 0, ptr %i37, align 4, !dbg !281, !tbaa !19
  br label %for.cond38, !dbg !282

for.cond38:                                       ; preds = %for.inc46, %for.end36
  %21 = load i32, ptr %i37, align 4, !dbg !283, !tbaa !19
  %22 = load i32, ptr %n.addr, align 4, !dbg !285, !tbaa !19
  %cmp39 = icmp slt i32 %21, %22, !dbg !286
  br i1 %cmp39, label %for.body40, label %for.end48, !dbg !287

for.body40:                                       ; preds = %for.cond38
  %23 = load i32, ptr %i37, align 4, !dbg !288, !tbaa !19
  %idxprom41 = sext i32 %23 to i64, !dbg !289
  %arrayidx42 = getelementptr inbounds [64 x i32], ptr @picks, i64 0, i64 %idxprom41, !dbg !289
  %24 = load i32, ptr %arrayidx42, align 4, !dbg !289, !tbaa !19
  %idxprom43 = sext i32 %24 to i64, !dbg !290
  %arrayidx44 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom43, !dbg !290
  %25 = load i32, ptr %arrayidx44, align 4, !dbg !291, !tbaa !19
  %add45 = add nsw i32 %25, 1, !dbg !292
  store i32 %add45, ptr %arrayidx44, align 4, !dbg !293, !tbaa !19
  br label %for.inc46, !dbg !294

for.inc46:                                        ; preds = %for.body40
  %26 = load i32, ptr %i37, align 4, !dbg !295, !tbaa !19
  %inc47 = add nsw i32 %26, 1, !dbg !296
  store i32 %inc47, ptr %i37, align 4, !dbg !297, !tbaa !19
  br label %for.cond38, !dbg !298, !llvm.loop !299

for.end48:                                        ; preds = %for.cond38
    #dbg_declare(ptr %i49, !182, !DIExpression(), !302)
  store i32 0, ptr %i49, align 4, !dbg !303, !tbaa !19
  br label %for.cond50, !dbg !304

for.cond50:                                       ; preds = %for.inc57, %for.end48
  %27 = load i32, ptr %i49, align 4, !dbg !305, !tbaa !19
  %28 = load i32, ptr %n.addr, align 4, !dbg !307, !tbaa !19
  %cmp51 = icmp slt i32 %27, %28, !dbg !308
  br i1 %cmp51, label %for.body52, label %for.end59, !dbg !309

for.body52:                                       ; preds = %for.cond50
  %29 = load ptr, ptr %q.addr, align 8, !dbg !310, !tbaa !187
  %30 = load i32, ptr %i49, align 4, !dbg !311, !tbaa !19
  %idxprom53 = sext i32 %30 to i64, !dbg !310
  %arrayidx54 = getelementptr inbounds i32, ptr %29, i64 %idxprom53, !dbg !310
  %31 = load i32, ptr %arrayidx54, align 4, !dbg !312, !tbaa !19
  %32 = load ptr, ptr %p.addr, align 8, !dbg !313, !tbaa !187
  %33 = load i32, ptr %i49, align 4, !dbg !314, !tbaa !19
  %idxprom55 = sext i32 %33 to i64, !dbg !313
  %arrayidx56 = getelementptr inbounds i32, ptr %32, i64 %idxprom55, !dbg !313
  store i32 %31, ptr %arrayidx56, align 4, !dbg !315, !tbaa !19
  br label %for.inc57, !dbg !316

for.inc57:                                        ; preds = %for.body52
  %34 = load i32, ptr %i49, align 4, !dbg !317, !tbaa !19
  %inc58 = add nsw i32 %34, 1, !dbg !318
  store i32 %inc58, ptr %i49, align 4, !dbg !319, !tbaa !19
  br label %for.cond50, !dbg !320, !llvm.loop !321

for.end59:                                        ; preds = %for.cond50
    #dbg_declare(ptr %i60, !184, !DIExpression(), !324)
  store i32 1, ptr %i60, align 4, !dbg !325, !tbaa !19
  br label %for.cond61, !dbg !326

for.cond61:                                       ; preds = %for.inc70, %for.end59
  %35 = load i32, ptr %i60, align 4, !dbg !327, !tbaa !19
  %36 = load i32, ptr %n.addr, align 4, !dbg !329, !tbaa !19
  %cmp62 = icmp slt i32 %35, %36, !dbg !330
  br i1 %cmp62, label %for.body63, label %for.end72, !dbg !331

for.body63:                                       ; preds = %for.cond61
  %37 = load i32, ptr %i60, align 4, !dbg !332, !tbaa !19
  %sub64 = sub nsw i32 %37, 1, !dbg !333
  %idxprom65 = sext i32 %sub64 to i64, !dbg !334
  %arrayidx66 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom65, !dbg !334
  %38 = load i32, ptr %arrayidx66, align 4, !dbg !334, !tbaa !19
  %add67 = add nsw i32 %38, 1, !dbg !335
  %39 = load i32, ptr %i60, align 4, !dbg !336, !tbaa !19
  %idxprom68 = sext i32 %39 to i64, !dbg !337
  %arrayidx69 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom68, !dbg !337
  store i32 %add67, ptr %arrayidx69, align 4, !dbg !338, !tbaa !19
  br label %for.inc70, !dbg !339

for.inc70:                                        ; preds = %for.body63
  %40 = load i32, ptr %i60, align 4, !dbg !340, !tbaa !19
  %inc71 = add nsw i32 %40, 1, !dbg !341
  store i32 %inc71, ptr %i60, align 4, !dbg !342, !tbaa !19
  br label %for.cond61, !dbg !343, !llvm.loop !344

for.end72:                                        ; preds = %for.cond61
  ret void, !dbg !347
}

; Function Attrs: nounwind uwtable
define dso_local i32 @regions(i32 noundef %n) #0 !dbg !348 {
entry:
  %n.addr = alloca i32, align 4
  %count = alloca i32, align 4
  %outer = alloca i32, align 4
  %inner = alloca i32, align 4
  %i = alloca i32, align 4
  %i3 = alloca i32, align 4
  %i13 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4, !tbaa !19
    #dbg_declare(ptr %n.addr, !350, !DIExpression(), !361)
    #dbg_declare(ptr %count, !351, !DIExpression(), !362)
  store i32 0, ptr %count, align 4, !dbg !363, !tbaa !19
    #dbg_declare(ptr %outer, !352, !DIExpression(), !364)
    #dbg_declare(ptr %inner, !353, !DIExpression(), !365)
    #dbg_declare(ptr %i, !355, !DIExpression(), !366)
  store i32 0, ptr %i, align 4, !dbg !367, !tbaa !19
  br label %for.cond, !dbg !368

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !369, !tbaa !19
  %1 = load i32, ptr %n.addr, align 4, !dbg !371, !tbaa !19
  %cmp = icmp slt i32 %0, %1, !dbg !372
  br i1 %cmp, label %for.body, label %for.end, !dbg !373

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !374, !tbaa !19
  %idxprom = sext i32 %2 to i64, !dbg !376
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !376
  %3 = load i32, ptr %arrayidx, align 4, !dbg !377, !tbaa !19
  store i32 %3, ptr %inner, align 4, !dbg !378, !tbaa !19
  %4 = load i32, ptr %inner, align 4, !dbg !379, !tbaa !19
  store i32 %4, ptr %outer, align 4, !dbg !380, !tbaa !19
  %5 = load i32, ptr %outer, align 4, !dbg !381, !tbaa !19
  %6 = load i32, ptr %i, align 4, !dbg !382, !tbaa !19
  %idxprom1 = sext i32 %6 to i64, !dbg !383
  %arrayidx2 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom1, !dbg !383
  store i32 %5, ptr %arrayidx2, align 4, !dbg !384, !tbaa !19
  br label %for.inc, !dbg !385

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4, !dbg !386, !tbaa !19
  %inc = add nsw i32 %7, 1, !dbg !387
  store i32 %inc, ptr %i, align 4, !dbg !388, !tbaa !19
  br label %for.cond, !dbg !389, !llvm.loop !390

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %i3, !357, !DIExpression(), !393)
  store i32 0, ptr %i3, align 4, !dbg !394, !tbaa !19
  br label %for.cond4, !dbg !395

for.cond4:                                        ; preds = %for.inc10, %for.end
  %8 = load i32, ptr %i3, align 4, !dbg !396, !tbaa !19
  %9 = load i32, ptr %n.addr, align 4, !dbg !398, !tbaa !19
  %cmp5 = icmp slt i32 %8, %9, !dbg !399
  br i1 %cmp5, label %for.body6, label %for.end12, !dbg !400

for.body6:                                        ; preds = %for.cond4
  %10 = load i32, ptr %i3, align 4, !dbg !401, !tbaa !19
  %idxprom7 = sext i32 %10 to i64, !dbg !402
  %arrayidx8 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom7, !dbg !402
  %11 = load i32, ptr %arrayidx8, align 4, !dbg !403, !tbaa !19
  %inc9 = add nsw i32 %11, 1, !dbg !404
  store i32 %inc9, ptr %arrayidx8, align 4, !dbg !405, !tbaa !19
  br label %for.inc10, !dbg !406

for.inc10:                                        ; preds = %for.body6
  %12 = load i32, ptr %i3, align 4, !dbg !407, !tbaa !19
  %inc11 = add nsw i32 %12, 1, !dbg !408
  store i32 %inc11, ptr %i3, align 4, !dbg !409, !tbaa !19
  br label %for.cond4, !dbg !410, !llvm.loop !411

for.end12:                                        ; preds = %for.cond4
    #dbg_declare(ptr %i13, !359, !DIExpression(), !414)
  store i32 0, ptr %i13, align 4, !dbg !415, !tbaa !19
  br label %for.cond14, !dbg !416

for.cond14:                                       ; preds = %for.inc18, %for.end12
  %13 = load i32, ptr %i13, align 4, !dbg !417, !tbaa !19
  %14 = load i32, ptr %n.addr, align 4, !dbg !419, !tbaa !19
  %cmp15 = icmp slt i32 %13, %14, !dbg !420
  br i1 %cmp15, label %for.body16, label %for.end20, !dbg !421

for.body16:                                       ; preds = %for.cond14
  %15 = load i32, ptr %count, align 4, !dbg !422, !tbaa !19
  %inc17 = add nsw i32 %15, 1, !dbg !424
  store i32 %inc17, ptr %count, align 4, !dbg !425, !tbaa !19
  br label %for.inc18, !dbg !426

for.inc18:                                        ; preds = %for.body16
  %16 = load i32, ptr %i13, align 4, !dbg !427, !tbaa !19
  %inc19 = add nsw i32 %16, 1, !dbg !428
  store i32 %inc19, ptr %i13, align 4, !dbg !429, !tbaa !19
  br label %for.cond14, !dbg !430, !llvm.loop !431

for.end20:                                        ; preds = %for.cond14
  %17 = load i32, ptr %count, align 4, !dbg !434, !tbaa !19
  ret i32 %17, !dbg !435
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!13, !14, !15, !16, !17, !18}
!llvm.errno.tbaa = !{!19}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "a", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "pragmas.c", directory: ".", checksumkind: CSK_MD5, checksum: "12edddee0801deca1928b4fc729f5304")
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
!26 = !{!27, !28, !29, !30, !31}
!27 = !DILocalVariable(name: "n", arg: 1, scope: !23, file: !3, line: 4, type: !8)
!28 = !DILocalVariable(name: "i", scope: !23, file: !3, line: 5, type: !8)
!29 = !DILocalVariable(name: "t", scope: !23, file: !3, line: 5, type: !8)
!30 = !DILocalVariable(name: "last", scope: !23, file: !3, line: 5, type: !8)
!31 = !DILocalVariable(name: "sum", scope: !23, file: !3, line: 5, type: !8)
!32 = !DILocation(line: 4, column: 17, scope: !23)
!33 = !DILocation(line: 5, column: 7, scope: !23)
!34 = !DILocation(line: 5, column: 10, scope: !23)
!35 = !DILocation(line: 5, column: 13, scope: !23)
!36 = !DILocation(line: 5, column: 13, scope: !23, atomGroup: 1, atomRank: 1)
!37 = !DILocation(line: 5, column: 23, scope: !23)
!38 = !DILocation(line: 5, column: 23, scope: !23, atomGroup: 2, atomRank: 1)
!39 = !DILocation(line: 7, column: 10, scope: !40, atomGroup: 3, atomRank: 1)
!40 = distinct !DILexicalBlock(scope: !23, file: !3, line: 7, column: 3)
!41 = !DILocation(line: 7, column: 8, scope: !40)
!42 = !DILocation(line: 7, column: 15, scope: !43)
!43 = distinct !DILexicalBlock(scope: !40, file: !3, line: 7, column: 3)
!44 = !DILocation(line: 7, column: 19, scope: !43)
!45 = !DILocation(line: 7, column: 17, scope: !43, atomGroup: 4, atomRank: 1)
!46 = !DILocation(line: 7, column: 3, scope: !40, atomGroup: 5, atomRank: 1)
!47 = !DILocation(line: 7, column: 35, scope: !48)
!48 = distinct !DILexicalBlock(scope: !43, file: !3, line: 7, column: 27)
!49 = !DILocation(line: 7, column: 33, scope: !48)
!50 = !DILocation(line: 7, column: 33, scope: !48, atomGroup: 6, atomRank: 2)
!51 = !DILocation(line: 7, column: 31, scope: !48, atomGroup: 6, atomRank: 1)
!52 = !DILocation(line: 7, column: 46, scope: !48, atomGroup: 7, atomRank: 2)
!53 = !DILocation(line: 7, column: 44, scope: !48, atomGroup: 7, atomRank: 1)
!54 = !DILocation(line: 7, column: 56, scope: !48)
!55 = !DILocation(line: 7, column: 53, scope: !48)
!56 = !DILocation(line: 7, column: 53, scope: !48, atomGroup: 8, atomRank: 2)
!57 = !DILocation(line: 7, column: 53, scope: !48, atomGroup: 8, atomRank: 1)
!58 = !DILocation(line: 7, column: 59, scope: !48, atomGroup: 10, atomRank: 1)
!59 = !DILocation(line: 7, column: 23, scope: !43)
!60 = !DILocation(line: 7, column: 23, scope: !43, atomGroup: 9, atomRank: 2)
!61 = !DILocation(line: 7, column: 23, scope: !43, atomGroup: 9, atomRank: 1)
!62 = !DILocation(line: 7, column: 3, scope: !43)
!63 = distinct !{!63, !64, !65, !66, !67}
!64 = !DILocation(line: 7, column: 3, scope: !40)
!65 = !DILocation(line: 7, column: 59, scope: !40)
!66 = !{!"llvm.loop.mustprogress"}
!67 = !{!"llvm.loop.unroll.disable"}
!68 = !DILocation(line: 9, column: 10, scope: !69, atomGroup: 11, atomRank: 1)
!69 = distinct !DILexicalBlock(scope: !23, file: !3, line: 9, column: 3)
!70 = !DILocation(line: 9, column: 8, scope: !69)
!71 = !DILocation(line: 9, column: 15, scope: !72)
!72 = distinct !DILexicalBlock(scope: !69, file: !3, line: 9, column: 3)
!73 = !DILocation(line: 9, column: 19, scope: !72)
!74 = !DILocation(line: 9, column: 17, scope: !72, atomGroup: 12, atomRank: 1)
!75 = !DILocation(line: 9, column: 3, scope: !69, atomGroup: 13, atomRank: 1)
!76 = !DILocation(line: 9, column: 35, scope: !77)
!77 = distinct !DILexicalBlock(scope: !72, file: !3, line: 9, column: 27)
!78 = !DILocation(line: 9, column: 33, scope: !77)
!79 = !DILocation(line: 9, column: 33, scope: !77, atomGroup: 14, atomRank: 2)
!80 = !DILocation(line: 9, column: 31, scope: !77, atomGroup: 14, atomRank: 1)
!81 = !DILocation(line: 9, column: 46, scope: !77)
!82 = !DILocation(line: 9, column: 50, scope: !77)
!83 = !DILocation(line: 9, column: 48, scope: !77, atomGroup: 15, atomRank: 2)
!84 = !DILocation(line: 9, column: 41, scope: !77)
!85 = !DILocation(line: 9, column: 39, scope: !77)
!86 = !DILocation(line: 9, column: 44, scope: !77, atomGroup: 15, atomRank: 1)
!87 = !DILocation(line: 9, column: 53, scope: !77, atomGroup: 17, atomRank: 1)
!88 = !DILocation(line: 9, column: 23, scope: !72)
!89 = !DILocation(line: 9, column: 23, scope: !72, atomGroup: 16, atomRank: 2)
!90 = !DILocation(line: 9, column: 23, scope: !72, atomGroup: 16, atomRank: 1)
!91 = !DILocation(line: 9, column: 3, scope: !72)
!92 = distinct !{!92, !93, !94, !66, !67}
!93 = !DILocation(line: 9, column: 3, scope: !69)
!94 = !DILocation(line: 9, column: 53, scope: !69)
!95 = !DILocation(line: 11, column: 10, scope: !96, atomGroup: 18, atomRank: 1)
!96 = distinct !DILexicalBlock(scope: !23, file: !3, line: 11, column: 3)
!97 = !DILocation(line: 11, column: 8, scope: !96)
!98 = !DILocation(line: 11, column: 15, scope: !99)
!99 = distinct !DILexicalBlock(scope: !96, file: !3, line: 11, column: 3)
!100 = !DILocation(line: 11, column: 19, scope: !99)
!101 = !DILocation(line: 11, column: 17, scope: !99, atomGroup: 19, atomRank: 1)
!102 = !DILocation(line: 11, column: 3, scope: !96, atomGroup: 20, atomRank: 1)
!103 = !DILocation(line: 11, column: 36, scope: !99)
!104 = !DILocation(line: 11, column: 34, scope: !99)
!105 = !DILocation(line: 11, column: 31, scope: !99)
!106 = !DILocation(line: 11, column: 31, scope: !99, atomGroup: 21, atomRank: 2)
!107 = !DILocation(line: 11, column: 31, scope: !99, atomGroup: 21, atomRank: 1)
!108 = !DILocation(line: 11, column: 27, scope: !99, atomGroup: 23, atomRank: 1)
!109 = !DILocation(line: 11, column: 23, scope: !99)
!110 = !DILocation(line: 11, column: 23, scope: !99, atomGroup: 22, atomRank: 2)
!111 = !DILocation(line: 11, column: 23, scope: !99, atomGroup: 22, atomRank: 1)
!112 = !DILocation(line: 11, column: 3, scope: !99)
!113 = distinct !{!113, !114, !115, !66, !67}
!114 = !DILocation(line: 11, column: 3, scope: !96)
!115 = !DILocation(line: 11, column: 37, scope: !96)
!116 = !DILocation(line: 13, column: 10, scope: !117, atomGroup: 24, atomRank: 1)
!117 = distinct !DILexicalBlock(scope: !23, file: !3, line: 13, column: 3)
!118 = !DILocation(line: 13, column: 8, scope: !117)
!119 = !DILocation(line: 13, column: 15, scope: !120)
!120 = distinct !DILexicalBlock(scope: !117, file: !3, line: 13, column: 3)
!121 = !DILocation(line: 13, column: 19, scope: !120)
!122 = !DILocation(line: 13, column: 17, scope: !120, atomGroup: 25, atomRank: 1)
!123 = !DILocation(line: 13, column: 3, scope: !117, atomGroup: 26, atomRank: 1)
!124 = !DILocation(line: 13, column: 36, scope: !120)
!125 = !DILocation(line: 13, column: 34, scope: !120)
!126 = !DILocation(line: 13, column: 31, scope: !120)
!127 = !DILocation(line: 13, column: 31, scope: !120, atomGroup: 27, atomRank: 2)
!128 = !DILocation(line: 13, column: 31, scope: !120, atomGroup: 27, atomRank: 1)
!129 = !DILocation(line: 13, column: 27, scope: !120, atomGroup: 29, atomRank: 1)
!130 = !DILocation(line: 13, column: 23, scope: !120)
!131 = !DILocation(line: 13, column: 23, scope: !120, atomGroup: 28, atomRank: 2)
!132 = !DILocation(line: 13, column: 23, scope: !120, atomGroup: 28, atomRank: 1)
!133 = !DILocation(line: 13, column: 3, scope: !120)
!134 = distinct !{!134, !135, !136, !66, !67}
!135 = !DILocation(line: 13, column: 3, scope: !117)
!136 = !DILocation(line: 13, column: 37, scope: !117)
!137 = !DILocation(line: 15, column: 10, scope: !138, atomGroup: 30, atomRank: 1)
!138 = distinct !DILexicalBlock(scope: !23, file: !3, line: 15, column: 3)
!139 = !DILocation(line: 15, column: 8, scope: !138)
!140 = !DILocation(line: 15, column: 15, scope: !141)
!141 = distinct !DILexicalBlock(scope: !138, file: !3, line: 15, column: 3)
!142 = !DILocation(line: 15, column: 19, scope: !141)
!143 = !DILocation(line: 15, column: 17, scope: !141, atomGroup: 31, atomRank: 1)
!144 = !DILocation(line: 15, column: 3, scope: !138, atomGroup: 32, atomRank: 1)
!145 = !DILocation(line: 15, column: 33, scope: !141)
!146 = !DILocation(line: 15, column: 31, scope: !141)
!147 = !DILocation(line: 15, column: 31, scope: !141, atomGroup: 33, atomRank: 2)
!148 = !DILocation(line: 15, column: 29, scope: !141, atomGroup: 33, atomRank: 1)
!149 = !DILocation(line: 15, column: 27, scope: !141, atomGroup: 35, atomRank: 1)
!150 = !DILocation(line: 15, column: 23, scope: !141)
!151 = !DILocation(line: 15, column: 23, scope: !141, atomGroup: 34, atomRank: 2)
!152 = !DILocation(line: 15, column: 23, scope: !141, atomGroup: 34, atomRank: 1)
!153 = !DILocation(line: 15, column: 3, scope: !141)
!154 = distinct !{!154, !155, !156, !66, !67}
!155 = !DILocation(line: 15, column: 3, scope: !138)
!156 = !DILocation(line: 15, column: 34, scope: !138)
!157 = !DILocation(line: 16, column: 10, scope: !23)
!158 = !DILocation(line: 16, column: 14, scope: !23)
!159 = !DILocation(line: 16, column: 12, scope: !23)
!160 = !DILocation(line: 16, column: 21, scope: !23)
!161 = !DILocation(line: 16, column: 19, scope: !23, atomGroup: 36, atomRank: 2)
!162 = !DILocation(line: 16, column: 3, scope: !23, atomGroup: 36, atomRank: 1)
!163 = distinct !DISubprogram(name: "dependences", scope: !3, file: !3, line: 18, type: !164, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !167, keyInstructions: true)
!164 = !DISubroutineType(types: !165)
!165 = !{null, !8, !166, !166}
!166 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8, size: 64)
!167 = !{!168, !169, !170, !171, !173, !175, !178, !180, !182, !184}
!168 = !DILocalVariable(name: "n", arg: 1, scope: !163, file: !3, line: 18, type: !8)
!169 = !DILocalVariable(name: "p", arg: 2, scope: !163, file: !3, line: 18, type: !166)
!170 = !DILocalVariable(name: "q", arg: 3, scope: !163, file: !3, line: 18, type: !166)
!171 = !DILocalVariable(name: "i", scope: !172, file: !3, line: 20, type: !8)
!172 = distinct !DILexicalBlock(scope: !163, file: !3, line: 20, column: 3)
!173 = !DILocalVariable(name: "i", scope: !174, file: !3, line: 22, type: !8)
!174 = distinct !DILexicalBlock(scope: !163, file: !3, line: 22, column: 3)
!175 = !DILocalVariable(name: "j", scope: !176, file: !3, line: 23, type: !8)
!176 = distinct !DILexicalBlock(scope: !177, file: !3, line: 23, column: 5)
!177 = distinct !DILexicalBlock(scope: !174, file: !3, line: 22, column: 3)
!178 = !DILocalVariable(name: "i", scope: !179, file: !3, line: 25, type: !8)
!179 = distinct !DILexicalBlock(scope: !163, file: !3, line: 25, column: 3)
!180 = !DILocalVariable(name: "i", scope: !181, file: !3, line: 27, type: !8)
!181 = distinct !DILexicalBlock(scope: !163, file: !3, line: 27, column: 3)
!182 = !DILocalVariable(name: "i", scope: !183, file: !3, line: 29, type: !8)
!183 = distinct !DILexicalBlock(scope: !163, file: !3, line: 29, column: 3)
!184 = !DILocalVariable(name: "i", scope: !185, file: !3, line: 33, type: !8)
!185 = distinct !DILexicalBlock(scope: !163, file: !3, line: 33, column: 3)
!186 = !DILocation(line: 18, column: 22, scope: !163)
!187 = !{!188, !188, i64 0}
!188 = !{!"p1 int", !189, i64 0}
!189 = !{!"any pointer", !21, i64 0}
!190 = !DILocation(line: 18, column: 30, scope: !163)
!191 = !DILocation(line: 18, column: 38, scope: !163)
!192 = !DILocation(line: 20, column: 12, scope: !172)
!193 = !DILocation(line: 20, column: 12, scope: !172, atomGroup: 1, atomRank: 1)
!194 = !DILocation(line: 20, column: 8, scope: !172)
!195 = !DILocation(line: 20, column: 19, scope: !196)
!196 = distinct !DILexicalBlock(scope: !172, file: !3, line: 20, column: 3)
!197 = !DILocation(line: 20, column: 23, scope: !196)
!198 = !DILocation(line: 20, column: 21, scope: !196, atomGroup: 2, atomRank: 1)
!199 = !DILocation(line: 20, column: 3, scope: !172, atomGroup: 3, atomRank: 1)
!200 = !DILocation(line: 20, column: 40, scope: !196)
!201 = !DILocation(line: 20, column: 42, scope: !196)
!202 = !DILocation(line: 20, column: 38, scope: !196)
!203 = !DILocation(line: 20, column: 47, scope: !196, atomGroup: 4, atomRank: 2)
!204 = !DILocation(line: 20, column: 33, scope: !196)
!205 = !DILocation(line: 20, column: 31, scope: !196)
!206 = !DILocation(line: 20, column: 36, scope: !196, atomGroup: 4, atomRank: 1)
!207 = !DILocation(line: 20, column: 31, scope: !196, atomGroup: 6, atomRank: 1)
!208 = !DILocation(line: 20, column: 27, scope: !196)
!209 = !DILocation(line: 20, column: 27, scope: !196, atomGroup: 5, atomRank: 2)
!210 = !DILocation(line: 20, column: 27, scope: !196, atomGroup: 5, atomRank: 1)
!211 = !DILocation(line: 20, column: 3, scope: !196)
!212 = distinct !{!212, !213, !214, !66, !67}
!213 = !DILocation(line: 20, column: 3, scope: !172)
!214 = !DILocation(line: 20, column: 49, scope: !172)
!215 = !DILocation(line: 22, column: 12, scope: !174)
!216 = !DILocation(line: 22, column: 12, scope: !174, atomGroup: 7, atomRank: 1)
!217 = !DILocation(line: 22, column: 8, scope: !174)
!218 = !DILocation(line: 22, column: 19, scope: !177)
!219 = !DILocation(line: 22, column: 21, scope: !177, atomGroup: 8, atomRank: 1)
!220 = !DILocation(line: 22, column: 3, scope: !174, atomGroup: 9, atomRank: 1)
!221 = !DILocation(line: 23, column: 14, scope: !176)
!222 = !DILocation(line: 23, column: 14, scope: !176, atomGroup: 10, atomRank: 1)
!223 = !DILocation(line: 23, column: 10, scope: !176)
!224 = !DILocation(line: 23, column: 21, scope: !225)
!225 = distinct !DILexicalBlock(scope: !176, file: !3, line: 23, column: 5)
!226 = !DILocation(line: 23, column: 23, scope: !225, atomGroup: 11, atomRank: 1)
!227 = !DILocation(line: 23, column: 5, scope: !176, atomGroup: 12, atomRank: 1)
!228 = !DILocation(line: 23, column: 54, scope: !225)
!229 = !DILocation(line: 23, column: 52, scope: !225)
!230 = !DILocation(line: 23, column: 58, scope: !225)
!231 = !DILocation(line: 23, column: 56, scope: !225)
!232 = !DILocation(line: 23, column: 60, scope: !225)
!233 = !DILocation(line: 23, column: 48, scope: !225)
!234 = !DILocation(line: 23, column: 48, scope: !225, atomGroup: 13, atomRank: 2)
!235 = !DILocation(line: 23, column: 39, scope: !225)
!236 = !DILocation(line: 23, column: 37, scope: !225)
!237 = !DILocation(line: 23, column: 43, scope: !225)
!238 = !DILocation(line: 23, column: 41, scope: !225)
!239 = !DILocation(line: 23, column: 33, scope: !225)
!240 = !DILocation(line: 23, column: 46, scope: !225, atomGroup: 13, atomRank: 1)
!241 = !DILocation(line: 23, column: 33, scope: !225, atomGroup: 15, atomRank: 1)
!242 = !DILocation(line: 23, column: 29, scope: !225)
!243 = !DILocation(line: 23, column: 29, scope: !225, atomGroup: 14, atomRank: 2)
!244 = !DILocation(line: 23, column: 29, scope: !225, atomGroup: 14, atomRank: 1)
!245 = !DILocation(line: 23, column: 5, scope: !225)
!246 = distinct !{!246, !247, !248, !66, !67}
!247 = !DILocation(line: 23, column: 5, scope: !176)
!248 = !DILocation(line: 23, column: 63, scope: !176)
!249 = !DILocation(line: 23, column: 63, scope: !176, atomGroup: 17, atomRank: 1)
!250 = !DILocation(line: 22, column: 27, scope: !177)
!251 = !DILocation(line: 22, column: 27, scope: !177, atomGroup: 16, atomRank: 2)
!252 = !DILocation(line: 22, column: 27, scope: !177, atomGroup: 16, atomRank: 1)
!253 = !DILocation(line: 22, column: 3, scope: !177)
!254 = distinct !{!254, !255, !256, !66, !67}
!255 = !DILocation(line: 22, column: 3, scope: !174)
!256 = !DILocation(line: 23, column: 63, scope: !174)
!257 = !DILocation(line: 25, column: 12, scope: !179)
!258 = !DILocation(line: 25, column: 12, scope: !179, atomGroup: 18, atomRank: 1)
!259 = !DILocation(line: 25, column: 8, scope: !179)
!260 = !DILocation(line: 25, column: 19, scope: !261)
!261 = distinct !DILexicalBlock(scope: !179, file: !3, line: 25, column: 3)
!262 = !DILocation(line: 25, column: 23, scope: !261)
!263 = !DILocation(line: 25, column: 21, scope: !261, atomGroup: 19, atomRank: 1)
!264 = !DILocation(line: 25, column: 3, scope: !179, atomGroup: 20, atomRank: 1)
!265 = !DILocation(line: 25, column: 40, scope: !261)
!266 = !DILocation(line: 25, column: 42, scope: !261)
!267 = !DILocation(line: 25, column: 38, scope: !261)
!268 = !DILocation(line: 25, column: 47, scope: !261, atomGroup: 21, atomRank: 2)
!269 = !DILocation(line: 25, column: 33, scope: !261)
!270 = !DILocation(line: 25, column: 31, scope: !261)
!271 = !DILocation(line: 25, column: 36, scope: !261, atomGroup: 21, atomRank: 1)
!272 = !DILocation(line: 25, column: 31, scope: !261, atomGroup: 23, atomRank: 1)
!273 = !DILocation(line: 25, column: 27, scope: !261)
!274 = !DILocation(line: 25, column: 27, scope: !261, atomGroup: 22, atomRank: 2)
!275 = !DILocation(line: 25, column: 27, scope: !261, atomGroup: 22, atomRank: 1)
!276 = !DILocation(line: 25, column: 3, scope: !261)
!277 = distinct !{!277, !278, !279, !66, !67}
!278 = !DILocation(line: 25, column: 3, scope: !179)
!279 = !DILocation(line: 25, column: 49, scope: !179)
!280 = !DILocation(line: 27, column: 12, scope: !181)
!281 = !DILocation(line: 27, column: 12, scope: !181, atomGroup: 24, atomRank: 1)
!282 = !DILocation(line: 27, column: 8, scope: !181)
!283 = !DILocation(line: 27, column: 19, scope: !284)
!284 = distinct !DILexicalBlock(scope: !181, file: !3, line: 27, column: 3)
!285 = !DILocation(line: 27, column: 23, scope: !284)
!286 = !DILocation(line: 27, column: 21, scope: !284, atomGroup: 25, atomRank: 1)
!287 = !DILocation(line: 27, column: 3, scope: !181, atomGroup: 26, atomRank: 1)
!288 = !DILocation(line: 27, column: 39, scope: !284)
!289 = !DILocation(line: 27, column: 33, scope: !284)
!290 = !DILocation(line: 27, column: 31, scope: !284)
!291 = !DILocation(line: 27, column: 43, scope: !284)
!292 = !DILocation(line: 27, column: 43, scope: !284, atomGroup: 27, atomRank: 2)
!293 = !DILocation(line: 27, column: 43, scope: !284, atomGroup: 27, atomRank: 1)
!294 = !DILocation(line: 27, column: 31, scope: !284, atomGroup: 29, atomRank: 1)
!295 = !DILocation(line: 27, column: 27, scope: !284)
!296 = !DILocation(line: 27, column: 27, scope: !284, atomGroup: 28, atomRank: 2)
!297 = !DILocation(line: 27, column: 27, scope: !284, atomGroup: 28, atomRank: 1)
!298 = !DILocation(line: 27, column: 3, scope: !284)
!299 = distinct !{!299, !300, !301, !66, !67}
!300 = !DILocation(line: 27, column: 3, scope: !181)
!301 = !DILocation(line: 27, column: 46, scope: !181)
!302 = !DILocation(line: 29, column: 12, scope: !183)
!303 = !DILocation(line: 29, column: 12, scope: !183, atomGroup: 30, atomRank: 1)
!304 = !DILocation(line: 29, column: 8, scope: !183)
!305 = !DILocation(line: 29, column: 19, scope: !306)
!306 = distinct !DILexicalBlock(scope: !183, file: !3, line: 29, column: 3)
!307 = !DILocation(line: 29, column: 23, scope: !306)
!308 = !DILocation(line: 29, column: 21, scope: !306, atomGroup: 31, atomRank: 1)
!309 = !DILocation(line: 29, column: 3, scope: !183, atomGroup: 32, atomRank: 1)
!310 = !DILocation(line: 29, column: 38, scope: !306)
!311 = !DILocation(line: 29, column: 40, scope: !306)
!312 = !DILocation(line: 29, column: 38, scope: !306, atomGroup: 33, atomRank: 2)
!313 = !DILocation(line: 29, column: 31, scope: !306)
!314 = !DILocation(line: 29, column: 33, scope: !306)
!315 = !DILocation(line: 29, column: 36, scope: !306, atomGroup: 33, atomRank: 1)
!316 = !DILocation(line: 29, column: 31, scope: !306, atomGroup: 35, atomRank: 1)
!317 = !DILocation(line: 29, column: 27, scope: !306)
!318 = !DILocation(line: 29, column: 27, scope: !306, atomGroup: 34, atomRank: 2)
!319 = !DILocation(line: 29, column: 27, scope: !306, atomGroup: 34, atomRank: 1)
!320 = !DILocation(line: 29, column: 3, scope: !306)
!321 = distinct !{!321, !322, !323, !66, !67}
!322 = !DILocation(line: 29, column: 3, scope: !183)
!323 = !DILocation(line: 29, column: 41, scope: !183)
!324 = !DILocation(line: 33, column: 12, scope: !185)
!325 = !DILocation(line: 33, column: 12, scope: !185, atomGroup: 36, atomRank: 1)
!326 = !DILocation(line: 33, column: 8, scope: !185)
!327 = !DILocation(line: 33, column: 19, scope: !328)
!328 = distinct !DILexicalBlock(scope: !185, file: !3, line: 33, column: 3)
!329 = !DILocation(line: 33, column: 23, scope: !328)
!330 = !DILocation(line: 33, column: 21, scope: !328, atomGroup: 37, atomRank: 1)
!331 = !DILocation(line: 33, column: 3, scope: !185, atomGroup: 38, atomRank: 1)
!332 = !DILocation(line: 33, column: 40, scope: !328)
!333 = !DILocation(line: 33, column: 42, scope: !328)
!334 = !DILocation(line: 33, column: 38, scope: !328)
!335 = !DILocation(line: 33, column: 47, scope: !328, atomGroup: 39, atomRank: 2)
!336 = !DILocation(line: 33, column: 33, scope: !328)
!337 = !DILocation(line: 33, column: 31, scope: !328)
!338 = !DILocation(line: 33, column: 36, scope: !328, atomGroup: 39, atomRank: 1)
!339 = !DILocation(line: 33, column: 31, scope: !328, atomGroup: 41, atomRank: 1)
!340 = !DILocation(line: 33, column: 27, scope: !328)
!341 = !DILocation(line: 33, column: 27, scope: !328, atomGroup: 40, atomRank: 2)
!342 = !DILocation(line: 33, column: 27, scope: !328, atomGroup: 40, atomRank: 1)
!343 = !DILocation(line: 33, column: 3, scope: !328)
!344 = distinct !{!344, !345, !346, !66, !67}
!345 = !DILocation(line: 33, column: 3, scope: !185)
!346 = !DILocation(line: 33, column: 49, scope: !185)
!347 = !DILocation(line: 34, column: 1, scope: !163, atomGroup: 42, atomRank: 1)
!348 = distinct !DISubprogram(name: "regions", scope: !3, file: !3, line: 35, type: !24, scopeLine: 35, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !349, keyInstructions: true)
!349 = !{!350, !351, !352, !353, !355, !357, !359}
!350 = !DILocalVariable(name: "n", arg: 1, scope: !348, file: !3, line: 35, type: !8)
!351 = !DILocalVariable(name: "count", scope: !348, file: !3, line: 36, type: !8)
!352 = !DILocalVariable(name: "outer", scope: !348, file: !3, line: 36, type: !8)
!353 = !DILocalVariable(name: "inner", scope: !354, file: !3, line: 39, type: !8)
!354 = distinct !DILexicalBlock(scope: !348, file: !3, line: 38, column: 3)
!355 = !DILocalVariable(name: "i", scope: !356, file: !3, line: 42, type: !8)
!356 = distinct !DILexicalBlock(scope: !354, file: !3, line: 42, column: 5)
!357 = !DILocalVariable(name: "i", scope: !358, file: !3, line: 44, type: !8)
!358 = distinct !DILexicalBlock(scope: !354, file: !3, line: 44, column: 5)
!359 = !DILocalVariable(name: "i", scope: !360, file: !3, line: 46, type: !8)
!360 = distinct !DILexicalBlock(scope: !354, file: !3, line: 46, column: 5)
!361 = !DILocation(line: 35, column: 17, scope: !348)
!362 = !DILocation(line: 36, column: 7, scope: !348)
!363 = !DILocation(line: 36, column: 7, scope: !348, atomGroup: 1, atomRank: 1)
!364 = !DILocation(line: 36, column: 18, scope: !348)
!365 = !DILocation(line: 39, column: 9, scope: !354)
!366 = !DILocation(line: 42, column: 14, scope: !356)
!367 = !DILocation(line: 42, column: 14, scope: !356, atomGroup: 2, atomRank: 1)
!368 = !DILocation(line: 42, column: 10, scope: !356)
!369 = !DILocation(line: 42, column: 21, scope: !370)
!370 = distinct !DILexicalBlock(scope: !356, file: !3, line: 42, column: 5)
!371 = !DILocation(line: 42, column: 25, scope: !370)
!372 = !DILocation(line: 42, column: 23, scope: !370, atomGroup: 3, atomRank: 1)
!373 = !DILocation(line: 42, column: 5, scope: !356, atomGroup: 4, atomRank: 1)
!374 = !DILocation(line: 42, column: 45, scope: !375)
!375 = distinct !DILexicalBlock(scope: !370, file: !3, line: 42, column: 33)
!376 = !DILocation(line: 42, column: 43, scope: !375)
!377 = !DILocation(line: 42, column: 43, scope: !375, atomGroup: 5, atomRank: 2)
!378 = !DILocation(line: 42, column: 41, scope: !375, atomGroup: 5, atomRank: 1)
!379 = !DILocation(line: 42, column: 57, scope: !375, atomGroup: 6, atomRank: 2)
!380 = !DILocation(line: 42, column: 55, scope: !375, atomGroup: 6, atomRank: 1)
!381 = !DILocation(line: 42, column: 71, scope: !375, atomGroup: 7, atomRank: 2)
!382 = !DILocation(line: 42, column: 66, scope: !375)
!383 = !DILocation(line: 42, column: 64, scope: !375)
!384 = !DILocation(line: 42, column: 69, scope: !375, atomGroup: 7, atomRank: 1)
!385 = !DILocation(line: 42, column: 78, scope: !375, atomGroup: 9, atomRank: 1)
!386 = !DILocation(line: 42, column: 29, scope: !370)
!387 = !DILocation(line: 42, column: 29, scope: !370, atomGroup: 8, atomRank: 2)
!388 = !DILocation(line: 42, column: 29, scope: !370, atomGroup: 8, atomRank: 1)
!389 = !DILocation(line: 42, column: 5, scope: !370)
!390 = distinct !{!390, !391, !392, !66, !67}
!391 = !DILocation(line: 42, column: 5, scope: !356)
!392 = !DILocation(line: 42, column: 78, scope: !356)
!393 = !DILocation(line: 44, column: 14, scope: !358)
!394 = !DILocation(line: 44, column: 14, scope: !358, atomGroup: 10, atomRank: 1)
!395 = !DILocation(line: 44, column: 10, scope: !358)
!396 = !DILocation(line: 44, column: 21, scope: !397)
!397 = distinct !DILexicalBlock(scope: !358, file: !3, line: 44, column: 5)
!398 = !DILocation(line: 44, column: 25, scope: !397)
!399 = !DILocation(line: 44, column: 23, scope: !397, atomGroup: 11, atomRank: 1)
!400 = !DILocation(line: 44, column: 5, scope: !358, atomGroup: 12, atomRank: 1)
!401 = !DILocation(line: 44, column: 35, scope: !397)
!402 = !DILocation(line: 44, column: 33, scope: !397)
!403 = !DILocation(line: 44, column: 37, scope: !397)
!404 = !DILocation(line: 44, column: 37, scope: !397, atomGroup: 13, atomRank: 2)
!405 = !DILocation(line: 44, column: 37, scope: !397, atomGroup: 13, atomRank: 1)
!406 = !DILocation(line: 44, column: 33, scope: !397, atomGroup: 15, atomRank: 1)
!407 = !DILocation(line: 44, column: 29, scope: !397)
!408 = !DILocation(line: 44, column: 29, scope: !397, atomGroup: 14, atomRank: 2)
!409 = !DILocation(line: 44, column: 29, scope: !397, atomGroup: 14, atomRank: 1)
!410 = !DILocation(line: 44, column: 5, scope: !397)
!411 = distinct !{!411, !412, !413, !66, !67}
!412 = !DILocation(line: 44, column: 5, scope: !358)
!413 = !DILocation(line: 44, column: 37, scope: !358)
!414 = !DILocation(line: 46, column: 14, scope: !360)
!415 = !DILocation(line: 46, column: 14, scope: !360, atomGroup: 16, atomRank: 1)
!416 = !DILocation(line: 46, column: 10, scope: !360)
!417 = !DILocation(line: 46, column: 21, scope: !418)
!418 = distinct !DILexicalBlock(scope: !360, file: !3, line: 46, column: 5)
!419 = !DILocation(line: 46, column: 25, scope: !418)
!420 = !DILocation(line: 46, column: 23, scope: !418, atomGroup: 17, atomRank: 1)
!421 = !DILocation(line: 46, column: 5, scope: !360, atomGroup: 18, atomRank: 1)
!422 = !DILocation(line: 48, column: 12, scope: !423)
!423 = distinct !DILexicalBlock(scope: !418, file: !3, line: 46, column: 33)
!424 = !DILocation(line: 48, column: 12, scope: !423, atomGroup: 19, atomRank: 2)
!425 = !DILocation(line: 48, column: 12, scope: !423, atomGroup: 19, atomRank: 1)
!426 = !DILocation(line: 49, column: 5, scope: !423, atomGroup: 21, atomRank: 1)
!427 = !DILocation(line: 46, column: 29, scope: !418)
!428 = !DILocation(line: 46, column: 29, scope: !418, atomGroup: 20, atomRank: 2)
!429 = !DILocation(line: 46, column: 29, scope: !418, atomGroup: 20, atomRank: 1)
!430 = !DILocation(line: 46, column: 5, scope: !418)
!431 = distinct !{!431, !432, !433, !66, !67}
!432 = !DILocation(line: 46, column: 5, scope: !360)
!433 = !DILocation(line: 49, column: 5, scope: !360)
!434 = !DILocation(line: 51, column: 10, scope: !348, atomGroup: 22, atomRank: 2)
!435 = !DILocation(line: 51, column: 3, scope: !348, atomGroup: 22, atomRank: 1)
