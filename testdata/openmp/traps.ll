; ModuleID = 'traps.cpp'
source_filename = "traps.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@a = dso_local global [256 x i32] zeroinitializer, align 16, !dbg !0
@t = dso_local global i32 0, align 4, !dbg !5
@_ZTIi = external constant ptr

; Function Attrs: mustprogress nounwind uwtable
define dso_local void @_ZN5inner9qualifiedEv() #0 !dbg !21 {
entry:
  %i = alloca i32, align 4
    #dbg_declare(ptr %i, !26, !DIExpression(), !28)
  store i32 0, ptr %i, align 4, !dbg !29, !tbaa !17
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31, !tbaa !17
  %cmp = icmp slt i32 %0, 9, !dbg !33
  br i1 %cmp, label %for.body, label %for.end, !dbg !34

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %i, align 4, !dbg !35, !tbaa !17
  store i32 %1, ptr @t, align 4, !dbg !37, !tbaa !17
  %2 = load i32, ptr @t, align 4, !dbg !38, !tbaa !17
  %3 = load i32, ptr %i, align 4, !dbg !39, !tbaa !17
  %idxprom = sext i32 %3 to i64, !dbg !40
  %arrayidx = getelementptr inbounds [256 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !40
  store i32 %2, ptr %arrayidx, align 4, !dbg !41, !tbaa !17
  br label %for.inc, !dbg !42

for.inc:                                          ; preds = %for.body
  %4 = load i32, ptr %i, align 4, !dbg !43, !tbaa !17
  %inc = add nsw i32 %4, 1, !dbg !44
  store i32 %inc, ptr %i, align 4, !dbg !45, !tbaa !17
  br label %for.cond, !dbg !46, !llvm.loop !47

for.end:                                          ; preds = %for.cond
  ret void, !dbg !52
}

; Function Attrs: mustprogress nounwind uwtable
define dso_local void @_Z6hiddeni(i32 noundef %t) #0 !dbg !53 {
entry:
  %t.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %t, ptr %t.addr, align 4, !tbaa !17
    #dbg_declare(ptr %t.addr, !57, !DIExpression(), !60)
    #dbg_declare(ptr %i, !58, !DIExpression(), !61)
  store i32 0, ptr %i, align 4, !dbg !62, !tbaa !17
  br label %for.cond, !dbg !63

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !64, !tbaa !17
  %cmp = icmp slt i32 %0, 9, !dbg !66
  br i1 %cmp, label %for.body, label %for.end, !dbg !67

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %i, align 4, !dbg !68, !tbaa !17
  store i32 %1, ptr @t, align 4, !dbg !70, !tbaa !17
  %2 = load i32, ptr @t, align 4, !dbg !71, !tbaa !17
  %3 = load i32, ptr %i, align 4, !dbg !72, !tbaa !17
  %idxprom = sext i32 %3 to i64, !dbg !73
  %arrayidx = getelementptr inbounds [256 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !73
  store i32 %2, ptr %arrayidx, align 4, !dbg !74, !tbaa !17
  br label %for.inc, !dbg !75

for.inc:                                          ; preds = %for.body
  %4 = load i32, ptr %i, align 4, !dbg !76, !tbaa !17
  %inc = add nsw i32 %4, 1, !dbg !77
  store i32 %inc, ptr %i, align 4, !dbg !78, !tbaa !17
  br label %for.cond, !dbg !79, !llvm.loop !80

for.end:                                          ; preds = %for.cond
  ret void, !dbg !83
}

; Function Attrs: mustprogress nounwind uwtable
define dso_local void @_Z4openv() #0 !dbg !84 {
entry:
  %i = alloca i32, align 4
    #dbg_declare(ptr %i, !86, !DIExpression(), !88)
  store i32 0, ptr %i, align 4, !dbg !89, !tbaa !17
  br label %for.cond, !dbg !90

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !91, !tbaa !17
  %cmp = icmp slt i32 %0, 9, !dbg !93
  br i1 %cmp, label %for.body, label %for.end, !dbg !94

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %i, align 4, !dbg !95, !tbaa !17
  store i32 %1, ptr @t, align 4, !dbg !97, !tbaa !17
  %2 = load i32, ptr @t, align 4, !dbg !98, !tbaa !17
  %3 = load i32, ptr %i, align 4, !dbg !99, !tbaa !17
  %idxprom = sext i32 %3 to i64, !dbg !100
  %arrayidx = getelementptr inbounds [256 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !100
  store i32 %2, ptr %arrayidx, align 4, !dbg !101, !tbaa !17
  br label %for.inc, !dbg !102

for.inc:                                          ; preds = %for.body
  %4 = load i32, ptr %i, align 4, !dbg !103, !tbaa !17
  %inc = add nsw i32 %4, 1, !dbg !104
  store i32 %inc, ptr %i, align 4, !dbg !105, !tbaa !17
  br label %for.cond, !dbg !106, !llvm.loop !107

for.end:                                          ; preds = %for.cond
  ret void, !dbg !110
}

; Function Attrs: mustprogress uwtable
define dso_local void @_Z6leavesii(i32 noundef %n, i32 noundef %m) #1 !dbg !111 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %i = alloca i32, align 4
  %i2 = alloca i32, align 4
  %i12 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4, !tbaa !17
    #dbg_declare(ptr %n.addr, !115, !DIExpression(), !123)
  store i32 %m, ptr %m.addr, align 4, !tbaa !17
    #dbg_declare(ptr %m.addr, !116, !DIExpression(), !124)
    #dbg_declare(ptr %i, !117, !DIExpression(), !125)
  store i32 0, ptr %i, align 4, !dbg !126, !tbaa !17
  br label %for.cond, !dbg !127

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !128, !tbaa !17
  %1 = load i32, ptr %n.addr, align 4, !dbg !130, !tbaa !17
  %cmp = icmp slt i32 %0, %1, !dbg !131
  br i1 %cmp, label %for.body, label %for.end, !dbg !132

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !133, !tbaa !17
  %3 = load i32, ptr %m.addr, align 4, !dbg !136, !tbaa !17
  %cmp1 = icmp sge i32 %2, %3, !dbg !137
  br i1 %cmp1, label %if.then, label %if.end, !dbg !138

if.then:                                          ; preds = %for.body
  %exception = call ptr @__cxa_allocate_exception(i64 4) #3, !dbg !139
  store i32 1, ptr %exception, align 16, !dbg !139, !tbaa !17
  call void @__cxa_throw(ptr %exception, ptr @_ZTIi, ptr null) #4, !dbg !139
  unreachable, !dbg !139

if.end:                                           ; preds = %for.body
  %4 = load i32, ptr %i, align 4, !dbg !140, !tbaa !17
  %idxprom = sext i32 %4 to i64, !dbg !141
  %arrayidx = getelementptr inbounds [256 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !141
  store i32 0, ptr %arrayidx, align 4, !dbg !142, !tbaa !17
  br label %for.inc, !dbg !143

for.inc:                                          ; preds = %if.end
  %5 = load i32, ptr %i, align 4, !dbg !144, !tbaa !17
  %inc = add nsw i32 %5, 1, !dbg !145
  store i32 %inc, ptr %i, align 4, !dbg !146, !tbaa !17
  br label %for.cond, !dbg !147, !llvm.loop !148

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %i2, !119, !DIExpression(), !151)
  store i32 0, ptr %i2, align 4, !dbg !152, !tbaa !17
  br label %for.cond3, !dbg !153

for.cond3:                                        ; preds = %for.inc9, %for.end
  %6 = load i32, ptr %i2, align 4, !dbg !154, !tbaa !17
  %7 = load i32, ptr %n.addr, align 4, !dbg !156, !tbaa !17
  %cmp4 = icmp slt i32 %6, %7, !dbg !157
  br i1 %cmp4, label %for.body5, label %for.end11, !dbg !158

for.body5:                                        ; preds = %for.cond3
  %8 = load i32, ptr %i2, align 4, !dbg !159, !tbaa !17
  %9 = load i32, ptr %m.addr, align 4, !dbg !161, !tbaa !17
  %cmp6 = icmp slt i32 %8, %9, !dbg !162
  call void @_ZL5checkb(i1 noundef zeroext %cmp6), !dbg !163
  %10 = load i32, ptr %i2, align 4, !dbg !164, !tbaa !17
  %idxprom7 = sext i32 %10 to i64, !dbg !165
  %arrayidx8 = getelementptr inbounds [256 x i32], ptr @a, i64 0, i64 %idxprom7, !dbg !165
  store i32 0, ptr %arrayidx8, align 4, !dbg !166, !tbaa !17
  br label %for.inc9, !dbg !167

for.inc9:                                         ; preds = %for.body5
  %11 = load i32, ptr %i2, align 4, !dbg !168, !tbaa !17
  %inc10 = add nsw i32 %11, 1, !dbg !169
  store i32 %inc10, ptr %i2, align 4, !dbg !170, !tbaa !17
  br label %for.cond3, !dbg !171, !llvm.loop !172

for.end11:                                        ; preds = %for.cond3
    #dbg_declare(ptr %i12, !121, !DIExpression(), !175)
  store i32 0, ptr %i12, align 4, !dbg !176, !tbaa !17
  br label %for.cond13, !dbg !177

for.cond13:                                       ; preds = %for.inc21, %for.end11
  %12 = load i32, ptr %i12, align 4, !dbg !178, !tbaa !17
  %13 = load i32, ptr %n.addr, align 4, !dbg !180, !tbaa !17
  %cmp14 = icmp slt i32 %12, %13, !dbg !181
  br i1 %cmp14, label %for.body15, label %for.end23, !dbg !182

for.body15:                                       ; preds = %for.cond13
  %14 = load i32, ptr %i12, align 4, !dbg !183, !tbaa !17
  %15 = load i32, ptr %m.addr, align 4, !dbg !186, !tbaa !17
  %cmp16 = icmp sge i32 %14, %15, !dbg !187
  br i1 %cmp16, label %if.then17, label %if.end18, !dbg !188

if.then17:                                        ; preds = %for.body15
  call void @abort() #5, !dbg !189
  unreachable, !dbg !189

if.end18:                                         ; preds = %for.body15
  %16 = load i32, ptr %i12, align 4, !dbg !190, !tbaa !17
  %idxprom19 = sext i32 %16 to i64, !dbg !191
  %arrayidx20 = getelementptr inbounds [256 x i32], ptr @a, i64 0, i64 %idxprom19, !dbg !191
  store i32 0, ptr %arrayidx20, align 4, !dbg !192, !tbaa !17
  br label %for.inc21, !dbg !193

for.inc21:                                        ; preds = %if.end18
  %17 = load i32, ptr %i12, align 4, !dbg !194, !tbaa !17
  %inc22 = add nsw i32 %17, 1, !dbg !195
  store i32 %inc22, ptr %i12, align 4, !dbg !196, !tbaa !17
  br label %for.cond13, !dbg !197, !llvm.loop !198

for.end23:                                        ; preds = %for.cond13
  ret void, !dbg !201
}

declare ptr @__cxa_allocate_exception(i64)

declare void @__cxa_throw(ptr, ptr, ptr)

; Function Attrs: mustprogress uwtable
define internal void @_ZL5checkb(i1 noundef zeroext %holds) #1 !dbg !202 {
entry:
  %holds.addr = alloca i8, align 1
  %storedv = zext i1 %holds to i8
  store i8 %storedv, ptr %holds.addr, align 1, !tbaa !208
    #dbg_declare(ptr %holds.addr, !207, !DIExpression(), !210)
  %0 = load i8, ptr %holds.addr, align 1, !dbg !211, !tbaa !208, !range !213, !noundef !214
  %loadedv = trunc i8 %0 to i1, !dbg !215
  br i1 %loadedv, label %if.end, label %if.then, !dbg !216

if.then:                                          ; preds = %entry
  %exception = call ptr @__cxa_allocate_exception(i64 4) #3, !dbg !217
  store i32 1, ptr %exception, align 16, !dbg !217, !tbaa !17
  call void @__cxa_throw(ptr %exception, ptr @_ZTIi, ptr null) #4, !dbg !217
  unreachable, !dbg !217

if.end:                                           ; preds = %entry
  ret void, !dbg !218
}

; Function Attrs: noreturn nounwind
declare void @abort() #2

; Function Attrs: mustprogress nounwind uwtable
define dso_local void @_Z8countersmPi(i64 noundef %n, ptr noundef %p) #0 !dbg !219 {
entry:
  %n.addr = alloca i64, align 8
  %p.addr = alloca ptr, align 8
  %c = alloca i8, align 1
  %c1 = alloca i8, align 1
  %i = alloca i64, align 8
  %i17 = alloca i64, align 8
  %i25 = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8, !tbaa !238
    #dbg_declare(ptr %n.addr, !225, !DIExpression(), !240)
  store ptr %p, ptr %p.addr, align 8, !tbaa !241
    #dbg_declare(ptr %p.addr, !226, !DIExpression(), !244)
    #dbg_declare(ptr %c, !227, !DIExpression(), !245)
  store i8 -56, ptr %c, align 1, !dbg !246, !tbaa !247
  br label %for.cond, !dbg !248

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i8, ptr %c, align 1, !dbg !249, !tbaa !247
  %conv = zext i8 %0 to i32, !dbg !249
  %cmp = icmp ne i32 %conv, 10, !dbg !251
  br i1 %cmp, label %for.body, label %for.end, !dbg !252

for.body:                                         ; preds = %for.cond
  %1 = load i8, ptr %c, align 1, !dbg !253, !tbaa !247
  %idxprom = zext i8 %1 to i64, !dbg !254
  %arrayidx = getelementptr inbounds nuw [256 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !254
  store i32 0, ptr %arrayidx, align 4, !dbg !255, !tbaa !17
  br label %for.inc, !dbg !256

for.inc:                                          ; preds = %for.body
  %2 = load i8, ptr %c, align 1, !dbg !257, !tbaa !247
  %inc = add i8 %2, 1, !dbg !258
  store i8 %inc, ptr %c, align 1, !dbg !259, !tbaa !247
  br label %for.cond, !dbg !260, !llvm.loop !261

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %c1, !230, !DIExpression(), !264)
  store i8 10, ptr %c1, align 1, !dbg !265, !tbaa !247
  br label %for.cond2, !dbg !266

for.cond2:                                        ; preds = %for.inc8, %for.end
  %3 = load i8, ptr %c1, align 1, !dbg !267, !tbaa !247
  %conv3 = zext i8 %3 to i32, !dbg !267
  %cmp4 = icmp slt i32 %conv3, 200, !dbg !269
  br i1 %cmp4, label %for.body5, label %for.end10, !dbg !270

for.body5:                                        ; preds = %for.cond2
  %4 = load i8, ptr %c1, align 1, !dbg !271, !tbaa !247
  %idxprom6 = zext i8 %4 to i64, !dbg !272
  %arrayidx7 = getelementptr inbounds nuw [256 x i32], ptr @a, i64 0, i64 %idxprom6, !dbg !272
  store i32 0, ptr %arrayidx7, align 4, !dbg !273, !tbaa !17
  br label %for.inc8, !dbg !274

for.inc8:                                         ; preds = %for.body5
  %5 = load i8, ptr %c1, align 1, !dbg !275, !tbaa !247
  %inc9 = add i8 %5, 1, !dbg !276
  store i8 %inc9, ptr %c1, align 1, !dbg !277, !tbaa !247
  br label %for.cond2, !dbg !278, !llvm.loop !279

for.end10:                                        ; preds = %for.cond2
    #dbg_declare(ptr %i, !232, !DIExpression(), !282)
  %6 = load i64, ptr %n.addr, align 8, !dbg !283, !tbaa !238
  %sub = sub i64 %6, 1, !dbg !284
  store i64 %sub, ptr %i, align 8, !dbg !285, !tbaa !238
  br label %for.cond11, !dbg !286

for.cond11:                                       ; preds = %for.inc15, %for.end10
  %7 = load i64, ptr %i, align 8, !dbg !287, !tbaa !238
  %cmp12 = icmp ne i64 %7, -1, !dbg !289
  br i1 %cmp12, label %for.body13, label %for.end16, !dbg !290

for.body13:                                       ; preds = %for.cond11
  %8 = load ptr, ptr %p.addr, align 8, !dbg !291, !tbaa !241
  %9 = load i64, ptr %i, align 8, !dbg !292, !tbaa !238
  %arrayidx14 = getelementptr inbounds nuw i32, ptr %8, i64 %9, !dbg !291
  store i32 0, ptr %arrayidx14, align 4, !dbg !293, !tbaa !17
  br label %for.inc15, !dbg !294

for.inc15:                                        ; preds = %for.body13
  %10 = load i64, ptr %i, align 8, !dbg !295, !tbaa !238
  %dec = add i64 %10, -1, !dbg !296
  store i64 %dec, ptr %i, align 8, !dbg !297, !tbaa !238
  br label %for.cond11, !dbg !298, !llvm.loop !299

for.end16:                                        ; preds = %for.cond11
    #dbg_declare(ptr %i17, !234, !DIExpression(), !302)
  %11 = load i64, ptr %n.addr, align 8, !dbg !303, !tbaa !238
  store i64 %11, ptr %i17, align 8, !dbg !304, !tbaa !238
  br label %for.cond18, !dbg !305

for.cond18:                                       ; preds = %for.inc22, %for.end16
  %12 = load i64, ptr %i17, align 8, !dbg !306, !tbaa !238
  %cmp19 = icmp ne i64 %12, 0, !dbg !308
  br i1 %cmp19, label %for.body20, label %for.end24, !dbg !309

for.body20:                                       ; preds = %for.cond18
  %13 = load ptr, ptr %p.addr, align 8, !dbg !310, !tbaa !241
  %14 = load i64, ptr %i17, align 8, !dbg !311, !tbaa !238
  %arrayidx21 = getelementptr inbounds nuw i32, ptr %13, i64 %14, !dbg !310
  store i32 0, ptr %arrayidx21, align 4, !dbg !312, !tbaa !17
  br label %for.inc22, !dbg !313

for.inc22:                                        ; preds = %for.body20
  %15 = load i64, ptr %i17, align 8, !dbg !314, !tbaa !238
  %dec23 = add i64 %15, -1, !dbg !315
  store i64 %dec23, ptr %i17, align 8, !dbg !316, !tbaa !238
  br label %for.cond18, !dbg !317, !llvm.loop !318

for.end24:                                        ; preds = %for.cond18
    #dbg_declare(ptr %i25, !236, !DIExpression(), !321)
  store i64 0, ptr %i25, align 8, !dbg !322, !tbaa !238
  br label %for.cond26, !dbg !323

for.cond26:                                       ; preds = %for.inc30, %for.end24
  %16 = load i64, ptr %i25, align 8, !dbg !324, !tbaa !238
  %17 = load i64, ptr %n.addr, align 8, !dbg !326, !tbaa !238
  %cmp27 = icmp ne i64 %16, %17, !dbg !327
  br i1 %cmp27, label %for.body28, label %for.end32, !dbg !328

for.body28:                                       ; preds = %for.cond26
  %18 = load ptr, ptr %p.addr, align 8, !dbg !329, !tbaa !241
  %19 = load i64, ptr %i25, align 8, !dbg !330, !tbaa !238
  %arrayidx29 = getelementptr inbounds nuw i32, ptr %18, i64 %19, !dbg !329
  store i32 0, ptr %arrayidx29, align 4, !dbg !331, !tbaa !17
  br label %for.inc30, !dbg !332

for.inc30:                                        ; preds = %for.body28
  %20 = load i64, ptr %i25, align 8, !dbg !333, !tbaa !238
  %inc31 = add i64 %20, 1, !dbg !334
  store i64 %inc31, ptr %i25, align 8, !dbg !335, !tbaa !238
  br label %for.cond26, !dbg !336, !llvm.loop !337

for.end32:                                        ; preds = %for.cond26
  ret void, !dbg !340
}

; Function Attrs: mustprogress nounwind uwtable
define dso_local void @_Z5signsiijPi(i32 noundef %first, i32 noundef %last, i32 noundef %n, ptr noundef %p) #0 !dbg !341 {
entry:
  %first.addr = alloca i32, align 4
  %last.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %i1 = alloca i32, align 4
  %i10 = alloca i16, align 2
  %i19 = alloca i32, align 4
  store i32 %first, ptr %first.addr, align 4, !tbaa !17
    #dbg_declare(ptr %first.addr, !346, !DIExpression(), !359)
  store i32 %last, ptr %last.addr, align 4, !tbaa !17
    #dbg_declare(ptr %last.addr, !347, !DIExpression(), !360)
  store i32 %n, ptr %n.addr, align 4, !tbaa !17
    #dbg_declare(ptr %n.addr, !348, !DIExpression(), !361)
  store ptr %p, ptr %p.addr, align 8, !tbaa !241
    #dbg_declare(ptr %p.addr, !349, !DIExpression(), !362)
    #dbg_declare(ptr %i, !350, !DIExpression(), !363)
  %0 = load i32, ptr %first.addr, align 4, !dbg !364, !tbaa !17
  store i32 %0, ptr %i, align 4, !dbg !365, !tbaa !17
  br label %for.cond, !dbg !366

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !dbg !367, !tbaa !17
  %2 = load i32, ptr %n.addr, align 4, !dbg !369, !tbaa !17
  %cmp = icmp ult i32 %1, %2, !dbg !370
  br i1 %cmp, label %for.body, label %for.end, !dbg !371

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %p.addr, align 8, !dbg !372, !tbaa !241
  %4 = load i32, ptr %i, align 4, !dbg !373, !tbaa !17
  %idxprom = sext i32 %4 to i64, !dbg !372
  %arrayidx = getelementptr inbounds i32, ptr %3, i64 %idxprom, !dbg !372
  store i32 0, ptr %arrayidx, align 4, !dbg !374, !tbaa !17
  br label %for.inc, !dbg !375

for.inc:                                          ; preds = %for.body
  %5 = load i32, ptr %i, align 4, !dbg !376, !tbaa !17
  %inc = add nsw i32 %5, 1, !dbg !377
  store i32 %inc, ptr %i, align 4, !dbg !378, !tbaa !17
  br label %for.cond, !dbg !379, !llvm.loop !380

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %i1, !352, !DIExpression(), !383)
  store i32 0, ptr %i1, align 4, !dbg !384, !tbaa !17
  br label %for.cond2, !dbg !385

for.cond2:                                        ; preds = %for.inc7, %for.end
  %6 = load i32, ptr %i1, align 4, !dbg !386, !tbaa !17
  %7 = load i32, ptr %n.addr, align 4, !dbg !388, !tbaa !17
  %cmp3 = icmp ult i32 %6, %7, !dbg !389
  br i1 %cmp3, label %for.body4, label %for.end9, !dbg !390

for.body4:                                        ; preds = %for.cond2
  %8 = load ptr, ptr %p.addr, align 8, !dbg !391, !tbaa !241
  %9 = load i32, ptr %i1, align 4, !dbg !392, !tbaa !17
  %idxprom5 = sext i32 %9 to i64, !dbg !391
  %arrayidx6 = getelementptr inbounds i32, ptr %8, i64 %idxprom5, !dbg !391
  store i32 0, ptr %arrayidx6, align 4, !dbg !393, !tbaa !17
  br label %for.inc7, !dbg !394

for.inc7:                                         ; preds = %for.body4
  %10 = load i32, ptr %i1, align 4, !dbg !395, !tbaa !17
  %inc8 = add nsw i32 %10, 1, !dbg !396
  store i32 %inc8, ptr %i1, align 4, !dbg !397, !tbaa !17
  br label %for.cond2, !dbg !398, !llvm.loop !399

for.end9:                                         ; preds = %for.cond2
    #dbg_declare(ptr %i10, !354, !DIExpression(), !402)
  store i16 0, ptr %i10, align 2, !dbg !403, !tbaa !404
  br label %for.cond11, !dbg !406

for.cond11:                                       ; preds = %for.inc16, %for.end9
  %11 = load i16, ptr %i10, align 2, !dbg !407, !tbaa !404
  %conv = zext i16 %11 to i32, !dbg !407
  %12 = load i32, ptr %last.addr, align 4, !dbg !409, !tbaa !17
  %cmp12 = icmp slt i32 %conv, %12, !dbg !410
  br i1 %cmp12, label %for.body13, label %for.end18, !dbg !411

for.body13:                                       ; preds = %for.cond11
  %13 = load ptr, ptr %p.addr, align 8, !dbg !412, !tbaa !241
  %14 = load i16, ptr %i10, align 2, !dbg !413, !tbaa !404
  %idxprom14 = zext i16 %14 to i64, !dbg !412
  %arrayidx15 = getelementptr inbounds nuw i32, ptr %13, i64 %idxprom14, !dbg !412
  store i32 0, ptr %arrayidx15, align 4, !dbg !414, !tbaa !17
  br label %for.inc16, !dbg !415

for.inc16:                                        ; preds = %for.body13
  %15 = load i16, ptr %i10, align 2, !dbg !416, !tbaa !404
  %inc17 = add i16 %15, 1, !dbg !417
  store i16 %inc17, ptr %i10, align 2, !dbg !418, !tbaa !404
  br label %for.cond11, !dbg !419, !llvm.loop !420

for.end18:                                        ; preds = %for.cond11
    #dbg_declare(ptr %i19, !357, !DIExpression(), !423)
  store i32 0, ptr %i19, align 4, !dbg !424, !tbaa !17
  br label %for.cond20, !dbg !425

for.cond20:                                       ; preds = %for.inc25, %for.end18
  %16 = load i32, ptr %i19, align 4, !dbg !426, !tbaa !17
  %17 = load i32, ptr %last.addr, align 4, !dbg !428, !tbaa !17
  %cmp21 = icmp slt i32 %16, %17, !dbg !429
  br i1 %cmp21, label %for.body22, label %for.end26, !dbg !430

for.body22:                                       ; preds = %for.cond20
  %18 = load ptr, ptr %p.addr, align 8, !dbg !431, !tbaa !241
  %19 = load i32, ptr %i19, align 4, !dbg !432, !tbaa !17
  %idxprom23 = sext i32 %19 to i64, !dbg !431
  %arrayidx24 = getelementptr inbounds i32, ptr %18, i64 %idxprom23, !dbg !431
  store i32 0, ptr %arrayidx24, align 4, !dbg !433, !tbaa !17
  br label %for.inc25, !dbg !434

for.inc25:                                        ; preds = %for.body22
  %20 = load i32, ptr %first.addr, align 4, !dbg !435, !tbaa !17
  %21 = load i32, ptr %i19, align 4, !dbg !436, !tbaa !17
  %add = add nsw i32 %21, %20, !dbg !437
  store i32 %add, ptr %i19, align 4, !dbg !438, !tbaa !17
  br label %for.cond20, !dbg !439, !llvm.loop !440

for.end26:                                        ; preds = %for.cond20
  ret void, !dbg !443
}

; Function Attrs: mustprogress nounwind uwtable
define dso_local void @_Z4ringjjPi(i32 noundef %head, i32 noundef %tail, ptr noundef %p) #0 !dbg !444 {
entry:
  %head.addr = alloca i32, align 4
  %tail.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %head, ptr %head.addr, align 4, !tbaa !17
    #dbg_declare(ptr %head.addr, !448, !DIExpression(), !453)
  store i32 %tail, ptr %tail.addr, align 4, !tbaa !17
    #dbg_declare(ptr %tail.addr, !449, !DIExpression(), !454)
  store ptr %p, ptr %p.addr, align 8, !tbaa !241
    #dbg_declare(ptr %p.addr, !450, !DIExpression(), !455)
    #dbg_declare(ptr %i, !451, !DIExpression(), !456)
  %0 = load i32, ptr %head.addr, align 4, !dbg !457, !tbaa !17
  store i32 %0, ptr %i, align 4, !dbg !458, !tbaa !17
  br label %for.cond, !dbg !459

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !dbg !460, !tbaa !17
  %2 = load i32, ptr %tail.addr, align 4, !dbg !462, !tbaa !17
  %cmp = icmp ne i32 %1, %2, !dbg !463
  br i1 %cmp, label %for.body, label %for.end, !dbg !464

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %p.addr, align 8, !dbg !465, !tbaa !241
  %4 = load i32, ptr %i, align 4, !dbg !466, !tbaa !17
  %5 = load i32, ptr %head.addr, align 4, !dbg !467, !tbaa !17
  %sub = sub i32 %4, %5, !dbg !468
  %idxprom = zext i32 %sub to i64, !dbg !465
  %arrayidx = getelementptr inbounds nuw i32, ptr %3, i64 %idxprom, !dbg !465
  store i32 0, ptr %arrayidx, align 4, !dbg !469, !tbaa !17
  br label %for.inc, !dbg !470

for.inc:                                          ; preds = %for.body
  %6 = load i32, ptr %i, align 4, !dbg !471, !tbaa !17
  %inc = add i32 %6, 1, !dbg !472
  store i32 %inc, ptr %i, align 4, !dbg !473, !tbaa !17
  br label %for.cond, !dbg !474, !llvm.loop !475

for.end:                                          ; preds = %for.cond
  ret void, !dbg !478
}

; Function Attrs: mustprogress nounwind uwtable
define dso_local noundef i32 @_Z10last_valueii(i32 noundef %n, i32 noundef %last) #0 !dbg !479 {
entry:
  %n.addr = alloca i32, align 4
  %last.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4, !tbaa !17
    #dbg_declare(ptr %n.addr, !483, !DIExpression(), !487)
  store i32 %last, ptr %last.addr, align 4, !tbaa !17
    #dbg_declare(ptr %last.addr, !484, !DIExpression(), !488)
    #dbg_declare(ptr %i, !485, !DIExpression(), !489)
  store i32 0, ptr %i, align 4, !dbg !490, !tbaa !17
  br label %for.cond, !dbg !491

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !492, !tbaa !17
  %1 = load i32, ptr %n.addr, align 4, !dbg !494, !tbaa !17
  %cmp = icmp slt i32 %0, %1, !dbg !495
  br i1 %cmp, label %for.body, label %for.end, !dbg !496

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !497, !tbaa !17
  store i32 %2, ptr %last.addr, align 4, !dbg !499, !tbaa !17
  %3 = load i32, ptr %last.addr, align 4, !dbg !500, !tbaa !17
  %4 = load i32, ptr %i, align 4, !dbg !501, !tbaa !17
  %idxprom = sext i32 %4 to i64, !dbg !502
  %arrayidx = getelementptr inbounds [256 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !502
  store i32 %3, ptr %arrayidx, align 4, !dbg !503, !tbaa !17
  br label %for.inc, !dbg !504

for.inc:                                          ; preds = %for.body
  %5 = load i32, ptr %i, align 4, !dbg !505, !tbaa !17
  %inc = add nsw i32 %5, 1, !dbg !506
  store i32 %inc, ptr %i, align 4, !dbg !507, !tbaa !17
  br label %for.cond, !dbg !508, !llvm.loop !509

for.end:                                          ; preds = %for.cond
  %6 = load i32, ptr %last.addr, align 4, !dbg !512, !tbaa !17
  ret i32 %6, !dbg !513
}

; Function Attrs: mustprogress nounwind uwtable
define dso_local void @_Z5stepsiiPiii(i32 noundef %n, i32 noundef %m, ptr noundef %p, i32 noundef %k, i32 noundef %l) #0 !dbg !514 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %k.addr = alloca i32, align 4
  %l.addr = alloca i32, align 4
  %step = alloca i32, align 4
  %i = alloca i32, align 4
  %i1 = alloca i32, align 4
  %i9 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4, !tbaa !17
    #dbg_declare(ptr %n.addr, !518, !DIExpression(), !531)
  store i32 %m, ptr %m.addr, align 4, !tbaa !17
    #dbg_declare(ptr %m.addr, !519, !DIExpression(), !532)
  store ptr %p, ptr %p.addr, align 8, !tbaa !241
    #dbg_declare(ptr %p.addr, !520, !DIExpression(), !533)
  store i32 %k, ptr %k.addr, align 4, !tbaa !17
    #dbg_declare(ptr %k.addr, !521, !DIExpression(), !534)
  store i32 %l, ptr %l.addr, align 4, !tbaa !17
    #dbg_declare(ptr %l.addr, !522, !DIExpression(), !535)
    #dbg_declare(ptr %step, !523, !DIExpression(), !536)
  %0 = load i32, ptr %m.addr, align 4, !dbg !537, !tbaa !17
  %add = add nsw i32 %0, 1, !dbg !538
  store i32 %add, ptr %step, align 4, !dbg !539, !tbaa !17
    #dbg_declare(ptr %i, !525, !DIExpression(), !540)
  %1 = load i32, ptr %m.addr, align 4, !dbg !541, !tbaa !17
  store i32 %1, ptr %i, align 4, !dbg !542, !tbaa !17
  br label %for.cond, !dbg !543

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !dbg !544, !tbaa !17
  %3 = load i32, ptr %n.addr, align 4, !dbg !546, !tbaa !17
  %cmp = icmp slt i32 %2, %3, !dbg !547
  br i1 %cmp, label %for.body, label %for.end, !dbg !548

for.body:                                         ; preds = %for.cond
  %4 = load i32, ptr %i, align 4, !dbg !549, !tbaa !17
  %5 = load ptr, ptr %p.addr, align 8, !dbg !550, !tbaa !241
  %incdec.ptr = getelementptr inbounds i32, ptr %5, i32 -1, !dbg !551
  store ptr %incdec.ptr, ptr %p.addr, align 8, !dbg !552, !tbaa !241
  store i32 %4, ptr %5, align 4, !dbg !553, !tbaa !17
  br label %for.inc, !dbg !554

for.inc:                                          ; preds = %for.body
  %6 = load i32, ptr %i, align 4, !dbg !555, !tbaa !17
  %inc = add nsw i32 %6, 1, !dbg !556
  store i32 %inc, ptr %i, align 4, !dbg !557, !tbaa !17
  br label %for.cond, !dbg !558, !llvm.loop !559

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %i1, !527, !DIExpression(), !562)
  store i32 0, ptr %i1, align 4, !dbg !563, !tbaa !17
  br label %for.cond2, !dbg !564

for.cond2:                                        ; preds = %for.inc6, %for.end
  %7 = load i32, ptr %i1, align 4, !dbg !565, !tbaa !17
  %8 = load i32, ptr %n.addr, align 4, !dbg !567, !tbaa !17
  %cmp3 = icmp slt i32 %7, %8, !dbg !568
  br i1 %cmp3, label %for.body4, label %for.end8, !dbg !569

for.body4:                                        ; preds = %for.cond2
  %9 = load i32, ptr %k.addr, align 4, !dbg !570, !tbaa !17
  %10 = load i32, ptr %i1, align 4, !dbg !572, !tbaa !17
  %idxprom = sext i32 %10 to i64, !dbg !573
  %arrayidx = getelementptr inbounds [256 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !573
  store i32 %9, ptr %arrayidx, align 4, !dbg !574, !tbaa !17
  %11 = load i32, ptr %step, align 4, !dbg !575, !tbaa !17
  %12 = load i32, ptr %k.addr, align 4, !dbg !576, !tbaa !17
  %add5 = add nsw i32 %12, %11, !dbg !577
  store i32 %add5, ptr %k.addr, align 4, !dbg !578, !tbaa !17
  br label %for.inc6, !dbg !579

for.inc6:                                         ; preds = %for.body4
  %13 = load i32, ptr %i1, align 4, !dbg !580, !tbaa !17
  %inc7 = add nsw i32 %13, 1, !dbg !581
  store i32 %inc7, ptr %i1, align 4, !dbg !582, !tbaa !17
  br label %for.cond2, !dbg !583, !llvm.loop !584

for.end8:                                         ; preds = %for.cond2
    #dbg_declare(ptr %i9, !529, !DIExpression(), !587)
  store i32 0, ptr %i9, align 4, !dbg !588, !tbaa !17
  br label %for.cond10, !dbg !589

for.cond10:                                       ; preds = %for.inc16, %for.end8
  %14 = load i32, ptr %i9, align 4, !dbg !590, !tbaa !17
  %15 = load i32, ptr %n.addr, align 4, !dbg !592, !tbaa !17
  %cmp11 = icmp slt i32 %14, %15, !dbg !593
  br i1 %cmp11, label %for.body12, label %for.end18, !dbg !594

for.body12:                                       ; preds = %for.cond10
  %16 = load i32, ptr %l.addr, align 4, !dbg !595, !tbaa !17
  %17 = load i32, ptr %i9, align 4, !dbg !597, !tbaa !17
  %idxprom13 = sext i32 %17 to i64, !dbg !598
  %arrayidx14 = getelementptr inbounds [256 x i32], ptr @a, i64 0, i64 %idxprom13, !dbg !598
  store i32 %16, ptr %arrayidx14, align 4, !dbg !599, !tbaa !17
  %18 = load i32, ptr %step, align 4, !dbg !600, !tbaa !17
  %sub = sub nsw i32 %18, 1, !dbg !601
  %19 = load i32, ptr %l.addr, align 4, !dbg !602, !tbaa !17
  %add15 = add nsw i32 %19, %sub, !dbg !603
  store i32 %add15, ptr %l.addr, align 4, !dbg !604, !tbaa !17
  br label %for.inc16, !dbg !605

for.inc16:                                        ; preds = %for.body12
  %20 = load i32, ptr %i9, align 4, !dbg !606, !tbaa !17
  %inc17 = add nsw i32 %20, 1, !dbg !607
  store i32 %inc17, ptr %i9, align 4, !dbg !608, !tbaa !17
  br label %for.cond10, !dbg !609, !llvm.loop !610

for.end18:                                        ; preds = %for.cond10
  ret void, !dbg !613
}

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @_Z5headsiiPiS_(i32 noundef %n, i32 noundef %k, ptr noundef %p, ptr noundef %q) #1 !dbg !614 {
entry:
  %n.addr = alloca i32, align 4
  %k.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %q.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %first = alloca i32, align 4
  %i2 = alloca i32, align 4
  %i13 = alloca i32, align 4
  %i22 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4, !tbaa !17
    #dbg_declare(ptr %n.addr, !618, !DIExpression(), !631)
  store i32 %k, ptr %k.addr, align 4, !tbaa !17
    #dbg_declare(ptr %k.addr, !619, !DIExpression(), !632)
  store ptr %p, ptr %p.addr, align 8, !tbaa !241
    #dbg_declare(ptr %p.addr, !620, !DIExpression(), !633)
  store ptr %q, ptr %q.addr, align 8, !tbaa !241
    #dbg_declare(ptr %q.addr, !621, !DIExpression(), !634)
    #dbg_declare(ptr %i, !622, !DIExpression(), !635)
  %call = call noundef i32 @_ZL4takePi(ptr noundef %k.addr), !dbg !636
  store i32 %call, ptr %i, align 4, !dbg !637, !tbaa !17
  br label %for.cond, !dbg !638

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !639, !tbaa !17
  %1 = load i32, ptr %n.addr, align 4, !dbg !641, !tbaa !17
  %cmp = icmp slt i32 %0, %1, !dbg !642
  br i1 %cmp, label %for.body, label %for.end, !dbg !643

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !644, !tbaa !17
  %idxprom = sext i32 %2 to i64, !dbg !645
  %arrayidx = getelementptr inbounds [256 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !645
  store i32 0, ptr %arrayidx, align 4, !dbg !646, !tbaa !17
  br label %for.inc, !dbg !647

for.inc:                                          ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !648, !tbaa !17
  %inc = add nsw i32 %3, 1, !dbg !649
  store i32 %inc, ptr %i, align 4, !dbg !650, !tbaa !17
  br label %for.cond, !dbg !651, !llvm.loop !652

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %first, !624, !DIExpression(), !655)
  %4 = load ptr, ptr %p.addr, align 8, !dbg !656, !tbaa !241
  %arrayidx1 = getelementptr inbounds i32, ptr %4, i64 0, !dbg !656
  %5 = load i32, ptr %arrayidx1, align 4, !dbg !657, !tbaa !17
  store i32 %5, ptr %first, align 4, !dbg !658, !tbaa !17
    #dbg_declare(ptr %i2, !625, !DIExpression(), !659)
  %6 = load ptr, ptr %p.addr, align 8, !dbg !660, !tbaa !241
  %arrayidx3 = getelementptr inbounds i32, ptr %6, i64 0, !dbg !660
  %7 = load i32, ptr %arrayidx3, align 4, !dbg !661, !tbaa !17
  store i32 %7, ptr %i2, align 4, !dbg !662, !tbaa !17
  br label %for.cond4, !dbg !663

for.cond4:                                        ; preds = %for.inc9, %for.end
  %8 = load i32, ptr %i2, align 4, !dbg !664, !tbaa !17
  %9 = load i32, ptr %n.addr, align 4, !dbg !666, !tbaa !17
  %cmp5 = icmp slt i32 %8, %9, !dbg !667
  br i1 %cmp5, label %for.body6, label %for.end11, !dbg !668

for.body6:                                        ; preds = %for.cond4
  %10 = load ptr, ptr %p.addr, align 8, !dbg !669, !tbaa !241
  %11 = load i32, ptr %i2, align 4, !dbg !670, !tbaa !17
  %idxprom7 = sext i32 %11 to i64, !dbg !669
  %arrayidx8 = getelementptr inbounds i32, ptr %10, i64 %idxprom7, !dbg !669
  store i32 0, ptr %arrayidx8, align 4, !dbg !671, !tbaa !17
  br label %for.inc9, !dbg !672

for.inc9:                                         ; preds = %for.body6
  %12 = load i32, ptr %i2, align 4, !dbg !673, !tbaa !17
  %inc10 = add nsw i32 %12, 1, !dbg !674
  store i32 %inc10, ptr %i2, align 4, !dbg !675, !tbaa !17
  br label %for.cond4, !dbg !676, !llvm.loop !677

for.end11:                                        ; preds = %for.cond4
  %13 = load ptr, ptr %p.addr, align 8, !dbg !680, !tbaa !241
  %arrayidx12 = getelementptr inbounds i32, ptr %13, i64 0, !dbg !680
  %14 = load i32, ptr %arrayidx12, align 4, !dbg !680, !tbaa !17
  %15 = load i32, ptr %first, align 4, !dbg !681, !tbaa !17
  %add = add nsw i32 %15, %14, !dbg !682
  store i32 %add, ptr %first, align 4, !dbg !683, !tbaa !17
    #dbg_declare(ptr %i13, !627, !DIExpression(), !684)
  %16 = load i32, ptr %first, align 4, !dbg !685, !tbaa !17
  store i32 %16, ptr %i13, align 4, !dbg !686, !tbaa !17
  br label %for.cond14, !dbg !687

for.cond14:                                       ; preds = %for.inc19, %for.end11
  %17 = load i32, ptr %i13, align 4, !dbg !688, !tbaa !17
  %18 = load i32, ptr %n.addr, align 4, !dbg !690, !tbaa !17
  %cmp15 = icmp slt i32 %17, %18, !dbg !691
  br i1 %cmp15, label %for.body16, label %for.end21, !dbg !692

for.body16:                                       ; preds = %for.cond14
  %19 = load ptr, ptr %p.addr, align 8, !dbg !693, !tbaa !241
  %20 = load i32, ptr %i13, align 4, !dbg !694, !tbaa !17
  %idxprom17 = sext i32 %20 to i64, !dbg !693
  %arrayidx18 = getelementptr inbounds i32, ptr %19, i64 %idxprom17, !dbg !693
  store i32 0, ptr %arrayidx18, align 4, !dbg !695, !tbaa !17
  br label %for.inc19, !dbg !696

for.inc19:                                        ; preds = %for.body16
  %21 = load i32, ptr %i13, align 4, !dbg !697, !tbaa !17
  %inc20 = add nsw i32 %21, 1, !dbg !698
  store i32 %inc20, ptr %i13, align 4, !dbg !699, !tbaa !17
  br label %for.cond14, !dbg !700, !llvm.loop !701

for.end21:                                        ; preds = %for.cond14
    #dbg_declare(ptr %i22, !629, !DIExpression(), !704)
  %22 = load ptr, ptr %q.addr, align 8, !dbg !705, !tbaa !241
  %arrayidx23 = getelementptr inbounds i32, ptr %22, i64 0, !dbg !705
  %23 = load i32, ptr %arrayidx23, align 4, !dbg !706, !tbaa !17
  store i32 %23, ptr %i22, align 4, !dbg !707, !tbaa !17
  br label %for.cond24, !dbg !708

for.cond24:                                       ; preds = %for.inc29, %for.end21
  %24 = load i32, ptr %i22, align 4, !dbg !709, !tbaa !17
  %25 = load i32, ptr %n.addr, align 4, !dbg !711, !tbaa !17
  %cmp25 = icmp slt i32 %24, %25, !dbg !712
  br i1 %cmp25, label %for.body26, label %for.end31, !dbg !713

for.body26:                                       ; preds = %for.cond24
  %26 = load ptr, ptr %p.addr, align 8, !dbg !714, !tbaa !241
  %27 = load i32, ptr %i22, align 4, !dbg !715, !tbaa !17
  %idxprom27 = sext i32 %27 to i64, !dbg !714
  %arrayidx28 = getelementptr inbounds i32, ptr %26, i64 %idxprom27, !dbg !714
  store i32 0, ptr %arrayidx28, align 4, !dbg !716, !tbaa !17
  br label %for.inc29, !dbg !717

for.inc29:                                        ; preds = %for.body26
  %28 = load i32, ptr %i22, align 4, !dbg !718, !tbaa !17
  %inc30 = add nsw i32 %28, 1, !dbg !719
  store i32 %inc30, ptr %i22, align 4, !dbg !720, !tbaa !17
  br label %for.cond24, !dbg !721, !llvm.loop !722

for.end31:                                        ; preds = %for.cond24
  %29 = load i32, ptr %k.addr, align 4, !dbg !725, !tbaa !17
  %30 = load i32, ptr %first, align 4, !dbg !726, !tbaa !17
  %add32 = add nsw i32 %29, %30, !dbg !727
  ret i32 %add32, !dbg !728
}

; Function Attrs: mustprogress nounwind uwtable
define internal noundef i32 @_ZL4takePi(ptr noundef %k) #0 !dbg !729 {
entry:
  %k.addr = alloca ptr, align 8
  store ptr %k, ptr %k.addr, align 8, !tbaa !241
    #dbg_declare(ptr %k.addr, !733, !DIExpression(), !734)
  %0 = load ptr, ptr %k.addr, align 8, !dbg !735, !tbaa !241
  %1 = load i32, ptr %0, align 4, !dbg !736, !tbaa !17
  %inc = add nsw i32 %1, 1, !dbg !737
  store i32 %inc, ptr %0, align 4, !dbg !738, !tbaa !17
  ret i32 %1, !dbg !739
}

attributes #0 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }
attributes #4 = { noreturn }
attributes #5 = { noreturn nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!11, !12, !13, !14, !15, !16}
!llvm.errno.tbaa = !{!17}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "a", scope: !2, file: !3, line: 3, type: !8, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !3, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "traps.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "a43e3a888991a22b479102c8ae153b9c")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "t", scope: !2, file: !3, line: 3, type: !7, isLocal: false, isDefinition: true)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DICompositeType(tag: DW_TAG_array_type, baseType: !7, size: 8192, elements: !9)
!9 = !{!10}
!10 = !DISubrange(count: 256)
!11 = !{i32 7, !"Dwarf Version", i32 5}
!12 = !{i32 2, !"Debug Info Version", i32 3}
!13 = !{i32 1, !"wchar_size", i32 4}
!14 = !{i32 8, !"PIC Level", i32 2}
!15 = !{i32 7, !"PIE Level", i32 2}
!16 = !{i32 7, !"uwtable", i32 2}
!17 = !{!18, !18, i64 0}
!18 = !{!"int", !19, i64 0}
!19 = !{!"omnipotent char", !20, i64 0}
!20 = !{!"Simple C++ TBAA"}
!21 = distinct !DISubprogram(name: "qualified", linkageName: "_ZN5inner9qualifiedEv", scope: !22, file: !3, line: 6, type: !23, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !25, keyInstructions: true)
!22 = !DINamespace(name: "inner", scope: null)
!23 = !DISubroutineType(types: !24)
!24 = !{null}
!25 = !{!26}
!26 = !DILocalVariable(name: "i", scope: !27, file: !3, line: 7, type: !7)
!27 = distinct !DILexicalBlock(scope: !21, file: !3, line: 7, column: 3)
!28 = !DILocation(line: 7, column: 12, scope: !27)
!29 = !DILocation(line: 7, column: 12, scope: !27, atomGroup: 1, atomRank: 1)
!30 = !DILocation(line: 7, column: 8, scope: !27)
!31 = !DILocation(line: 7, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !27, file: !3, line: 7, column: 3)
!33 = !DILocation(line: 7, column: 21, scope: !32, atomGroup: 2, atomRank: 1)
!34 = !DILocation(line: 7, column: 3, scope: !27, atomGroup: 3, atomRank: 1)
!35 = !DILocation(line: 7, column: 39, scope: !36, atomGroup: 4, atomRank: 2)
!36 = distinct !DILexicalBlock(scope: !32, file: !3, line: 7, column: 31)
!37 = !DILocation(line: 7, column: 37, scope: !36, atomGroup: 4, atomRank: 1)
!38 = !DILocation(line: 7, column: 49, scope: !36, atomGroup: 5, atomRank: 2)
!39 = !DILocation(line: 7, column: 44, scope: !36)
!40 = !DILocation(line: 7, column: 42, scope: !36)
!41 = !DILocation(line: 7, column: 47, scope: !36, atomGroup: 5, atomRank: 1)
!42 = !DILocation(line: 7, column: 54, scope: !36, atomGroup: 7, atomRank: 1)
!43 = !DILocation(line: 7, column: 27, scope: !32)
!44 = !DILocation(line: 7, column: 27, scope: !32, atomGroup: 6, atomRank: 2)
!45 = !DILocation(line: 7, column: 27, scope: !32, atomGroup: 6, atomRank: 1)
!46 = !DILocation(line: 7, column: 3, scope: !32)
!47 = distinct !{!47, !48, !49, !50, !51}
!48 = !DILocation(line: 7, column: 3, scope: !27)
!49 = !DILocation(line: 7, column: 54, scope: !27)
!50 = !{!"llvm.loop.mustprogress"}
!51 = !{!"llvm.loop.unroll.disable"}
!52 = !DILocation(line: 8, column: 1, scope: !21, atomGroup: 8, atomRank: 1)
!53 = distinct !DISubprogram(name: "hidden", linkageName: "_Z6hiddeni", scope: !3, file: !3, line: 10, type: !54, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !56, keyInstructions: true)
!54 = !DISubroutineType(types: !55)
!55 = !{null, !7}
!56 = !{!57, !58}
!57 = !DILocalVariable(name: "t", arg: 1, scope: !53, file: !3, line: 10, type: !7)
!58 = !DILocalVariable(name: "i", scope: !59, file: !3, line: 11, type: !7)
!59 = distinct !DILexicalBlock(scope: !53, file: !3, line: 11, column: 3)
!60 = !DILocation(line: 10, column: 17, scope: !53)
!61 = !DILocation(line: 11, column: 12, scope: !59)
!62 = !DILocation(line: 11, column: 12, scope: !59, atomGroup: 1, atomRank: 1)
!63 = !DILocation(line: 11, column: 8, scope: !59)
!64 = !DILocation(line: 11, column: 19, scope: !65)
!65 = distinct !DILexicalBlock(scope: !59, file: !3, line: 11, column: 3)
!66 = !DILocation(line: 11, column: 21, scope: !65, atomGroup: 2, atomRank: 1)
!67 = !DILocation(line: 11, column: 3, scope: !59, atomGroup: 3, atomRank: 1)
!68 = !DILocation(line: 11, column: 51, scope: !69, atomGroup: 4, atomRank: 2)
!69 = distinct !DILexicalBlock(scope: !65, file: !3, line: 11, column: 31)
!70 = !DILocation(line: 11, column: 49, scope: !69, atomGroup: 4, atomRank: 1)
!71 = !DILocation(line: 11, column: 61, scope: !69, atomGroup: 5, atomRank: 2)
!72 = !DILocation(line: 11, column: 56, scope: !69)
!73 = !DILocation(line: 11, column: 54, scope: !69)
!74 = !DILocation(line: 11, column: 59, scope: !69, atomGroup: 5, atomRank: 1)
!75 = !DILocation(line: 11, column: 64, scope: !69, atomGroup: 7, atomRank: 1)
!76 = !DILocation(line: 11, column: 27, scope: !65)
!77 = !DILocation(line: 11, column: 27, scope: !65, atomGroup: 6, atomRank: 2)
!78 = !DILocation(line: 11, column: 27, scope: !65, atomGroup: 6, atomRank: 1)
!79 = !DILocation(line: 11, column: 3, scope: !65)
!80 = distinct !{!80, !81, !82, !50, !51}
!81 = !DILocation(line: 11, column: 3, scope: !59)
!82 = !DILocation(line: 11, column: 64, scope: !59)
!83 = !DILocation(line: 12, column: 1, scope: !53, atomGroup: 8, atomRank: 1)
!84 = distinct !DISubprogram(name: "open", linkageName: "_Z4openv", scope: !3, file: !3, line: 13, type: !23, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !85, keyInstructions: true)
!85 = !{!86}
!86 = !DILocalVariable(name: "i", scope: !87, file: !3, line: 14, type: !7)
!87 = distinct !DILexicalBlock(scope: !84, file: !3, line: 14, column: 3)
!88 = !DILocation(line: 14, column: 12, scope: !87)
!89 = !DILocation(line: 14, column: 12, scope: !87, atomGroup: 1, atomRank: 1)
!90 = !DILocation(line: 14, column: 8, scope: !87)
!91 = !DILocation(line: 14, column: 19, scope: !92)
!92 = distinct !DILexicalBlock(scope: !87, file: !3, line: 14, column: 3)
!93 = !DILocation(line: 14, column: 21, scope: !92, atomGroup: 2, atomRank: 1)
!94 = !DILocation(line: 14, column: 3, scope: !87, atomGroup: 3, atomRank: 1)
!95 = !DILocation(line: 14, column: 37, scope: !96, atomGroup: 4, atomRank: 2)
!96 = distinct !DILexicalBlock(scope: !92, file: !3, line: 14, column: 31)
!97 = !DILocation(line: 14, column: 35, scope: !96, atomGroup: 4, atomRank: 1)
!98 = !DILocation(line: 14, column: 47, scope: !96, atomGroup: 5, atomRank: 2)
!99 = !DILocation(line: 14, column: 42, scope: !96)
!100 = !DILocation(line: 14, column: 40, scope: !96)
!101 = !DILocation(line: 14, column: 45, scope: !96, atomGroup: 5, atomRank: 1)
!102 = !DILocation(line: 14, column: 50, scope: !96, atomGroup: 7, atomRank: 1)
!103 = !DILocation(line: 14, column: 27, scope: !92)
!104 = !DILocation(line: 14, column: 27, scope: !92, atomGroup: 6, atomRank: 2)
!105 = !DILocation(line: 14, column: 27, scope: !92, atomGroup: 6, atomRank: 1)
!106 = !DILocation(line: 14, column: 3, scope: !92)
!107 = distinct !{!107, !108, !109, !50, !51}
!108 = !DILocation(line: 14, column: 3, scope: !87)
!109 = !DILocation(line: 14, column: 50, scope: !87)
!110 = !DILocation(line: 15, column: 1, scope: !84, atomGroup: 8, atomRank: 1)
!111 = distinct !DISubprogram(name: "leaves", linkageName: "_Z6leavesii", scope: !3, file: !3, line: 17, type: !112, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !114, keyInstructions: true)
!112 = !DISubroutineType(types: !113)
!113 = !{null, !7, !7}
!114 = !{!115, !116, !117, !119, !121}
!115 = !DILocalVariable(name: "n", arg: 1, scope: !111, file: !3, line: 17, type: !7)
!116 = !DILocalVariable(name: "m", arg: 2, scope: !111, file: !3, line: 17, type: !7)
!117 = !DILocalVariable(name: "i", scope: !118, file: !3, line: 18, type: !7)
!118 = distinct !DILexicalBlock(scope: !111, file: !3, line: 18, column: 3)
!119 = !DILocalVariable(name: "i", scope: !120, file: !3, line: 19, type: !7)
!120 = distinct !DILexicalBlock(scope: !111, file: !3, line: 19, column: 3)
!121 = !DILocalVariable(name: "i", scope: !122, file: !3, line: 20, type: !7)
!122 = distinct !DILexicalBlock(scope: !111, file: !3, line: 20, column: 3)
!123 = !DILocation(line: 17, column: 17, scope: !111)
!124 = !DILocation(line: 17, column: 24, scope: !111)
!125 = !DILocation(line: 18, column: 12, scope: !118)
!126 = !DILocation(line: 18, column: 12, scope: !118, atomGroup: 1, atomRank: 1)
!127 = !DILocation(line: 18, column: 8, scope: !118)
!128 = !DILocation(line: 18, column: 19, scope: !129)
!129 = distinct !DILexicalBlock(scope: !118, file: !3, line: 18, column: 3)
!130 = !DILocation(line: 18, column: 23, scope: !129)
!131 = !DILocation(line: 18, column: 21, scope: !129, atomGroup: 2, atomRank: 1)
!132 = !DILocation(line: 18, column: 3, scope: !118, atomGroup: 3, atomRank: 1)
!133 = !DILocation(line: 18, column: 37, scope: !134)
!134 = distinct !DILexicalBlock(scope: !135, file: !3, line: 18, column: 37)
!135 = distinct !DILexicalBlock(scope: !129, file: !3, line: 18, column: 31)
!136 = !DILocation(line: 18, column: 42, scope: !134)
!137 = !DILocation(line: 18, column: 39, scope: !134, atomGroup: 4, atomRank: 2)
!138 = !DILocation(line: 18, column: 39, scope: !134, atomGroup: 4, atomRank: 1)
!139 = !DILocation(line: 18, column: 45, scope: !134)
!140 = !DILocation(line: 18, column: 56, scope: !135)
!141 = !DILocation(line: 18, column: 54, scope: !135)
!142 = !DILocation(line: 18, column: 59, scope: !135, atomGroup: 5, atomRank: 1)
!143 = !DILocation(line: 18, column: 64, scope: !135, atomGroup: 7, atomRank: 1)
!144 = !DILocation(line: 18, column: 27, scope: !129)
!145 = !DILocation(line: 18, column: 27, scope: !129, atomGroup: 6, atomRank: 2)
!146 = !DILocation(line: 18, column: 27, scope: !129, atomGroup: 6, atomRank: 1)
!147 = !DILocation(line: 18, column: 3, scope: !129)
!148 = distinct !{!148, !149, !150, !50, !51}
!149 = !DILocation(line: 18, column: 3, scope: !118)
!150 = !DILocation(line: 18, column: 64, scope: !118)
!151 = !DILocation(line: 19, column: 12, scope: !120)
!152 = !DILocation(line: 19, column: 12, scope: !120, atomGroup: 8, atomRank: 1)
!153 = !DILocation(line: 19, column: 8, scope: !120)
!154 = !DILocation(line: 19, column: 19, scope: !155)
!155 = distinct !DILexicalBlock(scope: !120, file: !3, line: 19, column: 3)
!156 = !DILocation(line: 19, column: 23, scope: !155)
!157 = !DILocation(line: 19, column: 21, scope: !155, atomGroup: 9, atomRank: 1)
!158 = !DILocation(line: 19, column: 3, scope: !120, atomGroup: 10, atomRank: 1)
!159 = !DILocation(line: 19, column: 39, scope: !160)
!160 = distinct !DILexicalBlock(scope: !155, file: !3, line: 19, column: 31)
!161 = !DILocation(line: 19, column: 43, scope: !160)
!162 = !DILocation(line: 19, column: 41, scope: !160)
!163 = !DILocation(line: 19, column: 33, scope: !160)
!164 = !DILocation(line: 19, column: 49, scope: !160)
!165 = !DILocation(line: 19, column: 47, scope: !160)
!166 = !DILocation(line: 19, column: 52, scope: !160, atomGroup: 11, atomRank: 1)
!167 = !DILocation(line: 19, column: 57, scope: !160, atomGroup: 13, atomRank: 1)
!168 = !DILocation(line: 19, column: 27, scope: !155)
!169 = !DILocation(line: 19, column: 27, scope: !155, atomGroup: 12, atomRank: 2)
!170 = !DILocation(line: 19, column: 27, scope: !155, atomGroup: 12, atomRank: 1)
!171 = !DILocation(line: 19, column: 3, scope: !155)
!172 = distinct !{!172, !173, !174, !50, !51}
!173 = !DILocation(line: 19, column: 3, scope: !120)
!174 = !DILocation(line: 19, column: 57, scope: !120)
!175 = !DILocation(line: 20, column: 12, scope: !122)
!176 = !DILocation(line: 20, column: 12, scope: !122, atomGroup: 14, atomRank: 1)
!177 = !DILocation(line: 20, column: 8, scope: !122)
!178 = !DILocation(line: 20, column: 19, scope: !179)
!179 = distinct !DILexicalBlock(scope: !122, file: !3, line: 20, column: 3)
!180 = !DILocation(line: 20, column: 23, scope: !179)
!181 = !DILocation(line: 20, column: 21, scope: !179, atomGroup: 15, atomRank: 1)
!182 = !DILocation(line: 20, column: 3, scope: !122, atomGroup: 16, atomRank: 1)
!183 = !DILocation(line: 20, column: 37, scope: !184)
!184 = distinct !DILexicalBlock(scope: !185, file: !3, line: 20, column: 37)
!185 = distinct !DILexicalBlock(scope: !179, file: !3, line: 20, column: 31)
!186 = !DILocation(line: 20, column: 42, scope: !184)
!187 = !DILocation(line: 20, column: 39, scope: !184, atomGroup: 17, atomRank: 2)
!188 = !DILocation(line: 20, column: 39, scope: !184, atomGroup: 17, atomRank: 1)
!189 = !DILocation(line: 20, column: 45, scope: !184)
!190 = !DILocation(line: 20, column: 56, scope: !185)
!191 = !DILocation(line: 20, column: 54, scope: !185)
!192 = !DILocation(line: 20, column: 59, scope: !185, atomGroup: 18, atomRank: 1)
!193 = !DILocation(line: 20, column: 64, scope: !185, atomGroup: 20, atomRank: 1)
!194 = !DILocation(line: 20, column: 27, scope: !179)
!195 = !DILocation(line: 20, column: 27, scope: !179, atomGroup: 19, atomRank: 2)
!196 = !DILocation(line: 20, column: 27, scope: !179, atomGroup: 19, atomRank: 1)
!197 = !DILocation(line: 20, column: 3, scope: !179)
!198 = distinct !{!198, !199, !200, !50, !51}
!199 = !DILocation(line: 20, column: 3, scope: !122)
!200 = !DILocation(line: 20, column: 64, scope: !122)
!201 = !DILocation(line: 21, column: 1, scope: !111, atomGroup: 21, atomRank: 1)
!202 = distinct !DISubprogram(name: "check", linkageName: "_ZL5checkb", scope: !3, file: !3, line: 16, type: !203, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !206, keyInstructions: true)
!203 = !DISubroutineType(types: !204)
!204 = !{null, !205}
!205 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!206 = !{!207}
!207 = !DILocalVariable(name: "holds", arg: 1, scope: !202, file: !3, line: 16, type: !205)
!208 = !{!209, !209, i64 0}
!209 = !{!"bool", !19, i64 0}
!210 = !DILocation(line: 16, column: 24, scope: !202)
!211 = !DILocation(line: 16, column: 38, scope: !212, atomGroup: 1, atomRank: 3)
!212 = distinct !DILexicalBlock(scope: !202, file: !3, line: 16, column: 37)
!213 = !{i8 0, i8 2}
!214 = !{}
!215 = !DILocation(line: 16, column: 38, scope: !212, atomGroup: 1, atomRank: 2)
!216 = !DILocation(line: 16, column: 37, scope: !212, atomGroup: 1, atomRank: 1)
!217 = !DILocation(line: 16, column: 45, scope: !212)
!218 = !DILocation(line: 16, column: 54, scope: !202, atomGroup: 2, atomRank: 1)
!219 = distinct !DISubprogram(name: "counters", linkageName: "_Z8countersmPi", scope: !3, file: !3, line: 22, type: !220, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !224, keyInstructions: true)
!220 = !DISubroutineType(types: !221)
!221 = !{null, !222, !223}
!222 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!223 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7, size: 64)
!224 = !{!225, !226, !227, !230, !232, !234, !236}
!225 = !DILocalVariable(name: "n", arg: 1, scope: !219, file: !3, line: 22, type: !222)
!226 = !DILocalVariable(name: "p", arg: 2, scope: !219, file: !3, line: 22, type: !223)
!227 = !DILocalVariable(name: "c", scope: !228, file: !3, line: 23, type: !229)
!228 = distinct !DILexicalBlock(scope: !219, file: !3, line: 23, column: 3)
!229 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!230 = !DILocalVariable(name: "c", scope: !231, file: !3, line: 24, type: !229)
!231 = distinct !DILexicalBlock(scope: !219, file: !3, line: 24, column: 3)
!232 = !DILocalVariable(name: "i", scope: !233, file: !3, line: 25, type: !222)
!233 = distinct !DILexicalBlock(scope: !219, file: !3, line: 25, column: 3)
!234 = !DILocalVariable(name: "i", scope: !235, file: !3, line: 26, type: !222)
!235 = distinct !DILexicalBlock(scope: !219, file: !3, line: 26, column: 3)
!236 = !DILocalVariable(name: "i", scope: !237, file: !3, line: 27, type: !222)
!237 = distinct !DILexicalBlock(scope: !219, file: !3, line: 27, column: 3)
!238 = !{!239, !239, i64 0}
!239 = !{!"long", !19, i64 0}
!240 = !DILocation(line: 22, column: 29, scope: !219)
!241 = !{!242, !242, i64 0}
!242 = !{!"p1 int", !243, i64 0}
!243 = !{!"any pointer", !19, i64 0}
!244 = !DILocation(line: 22, column: 37, scope: !219)
!245 = !DILocation(line: 23, column: 22, scope: !228)
!246 = !DILocation(line: 23, column: 22, scope: !228, atomGroup: 1, atomRank: 1)
!247 = !{!19, !19, i64 0}
!248 = !DILocation(line: 23, column: 8, scope: !228)
!249 = !DILocation(line: 23, column: 31, scope: !250)
!250 = distinct !DILexicalBlock(scope: !228, file: !3, line: 23, column: 3)
!251 = !DILocation(line: 23, column: 33, scope: !250, atomGroup: 2, atomRank: 1)
!252 = !DILocation(line: 23, column: 3, scope: !228, atomGroup: 3, atomRank: 1)
!253 = !DILocation(line: 23, column: 47, scope: !250)
!254 = !DILocation(line: 23, column: 45, scope: !250)
!255 = !DILocation(line: 23, column: 50, scope: !250, atomGroup: 4, atomRank: 1)
!256 = !DILocation(line: 23, column: 45, scope: !250, atomGroup: 6, atomRank: 1)
!257 = !DILocation(line: 23, column: 41, scope: !250)
!258 = !DILocation(line: 23, column: 41, scope: !250, atomGroup: 5, atomRank: 2)
!259 = !DILocation(line: 23, column: 41, scope: !250, atomGroup: 5, atomRank: 1)
!260 = !DILocation(line: 23, column: 3, scope: !250)
!261 = distinct !{!261, !262, !263, !50, !51}
!262 = !DILocation(line: 23, column: 3, scope: !228)
!263 = !DILocation(line: 23, column: 52, scope: !228)
!264 = !DILocation(line: 24, column: 22, scope: !231)
!265 = !DILocation(line: 24, column: 22, scope: !231, atomGroup: 7, atomRank: 1)
!266 = !DILocation(line: 24, column: 8, scope: !231)
!267 = !DILocation(line: 24, column: 30, scope: !268)
!268 = distinct !DILexicalBlock(scope: !231, file: !3, line: 24, column: 3)
!269 = !DILocation(line: 24, column: 32, scope: !268, atomGroup: 8, atomRank: 1)
!270 = !DILocation(line: 24, column: 3, scope: !231, atomGroup: 9, atomRank: 1)
!271 = !DILocation(line: 24, column: 46, scope: !268)
!272 = !DILocation(line: 24, column: 44, scope: !268)
!273 = !DILocation(line: 24, column: 49, scope: !268, atomGroup: 10, atomRank: 1)
!274 = !DILocation(line: 24, column: 44, scope: !268, atomGroup: 12, atomRank: 1)
!275 = !DILocation(line: 24, column: 40, scope: !268)
!276 = !DILocation(line: 24, column: 40, scope: !268, atomGroup: 11, atomRank: 2)
!277 = !DILocation(line: 24, column: 40, scope: !268, atomGroup: 11, atomRank: 1)
!278 = !DILocation(line: 24, column: 3, scope: !268)
!279 = distinct !{!279, !280, !281, !50, !51}
!280 = !DILocation(line: 24, column: 3, scope: !231)
!281 = !DILocation(line: 24, column: 51, scope: !231)
!282 = !DILocation(line: 25, column: 22, scope: !233)
!283 = !DILocation(line: 25, column: 26, scope: !233)
!284 = !DILocation(line: 25, column: 28, scope: !233, atomGroup: 13, atomRank: 2)
!285 = !DILocation(line: 25, column: 22, scope: !233, atomGroup: 13, atomRank: 1)
!286 = !DILocation(line: 25, column: 8, scope: !233)
!287 = !DILocation(line: 25, column: 33, scope: !288)
!288 = distinct !DILexicalBlock(scope: !233, file: !3, line: 25, column: 3)
!289 = !DILocation(line: 25, column: 35, scope: !288, atomGroup: 14, atomRank: 1)
!290 = !DILocation(line: 25, column: 3, scope: !233, atomGroup: 15, atomRank: 1)
!291 = !DILocation(line: 25, column: 49, scope: !288)
!292 = !DILocation(line: 25, column: 51, scope: !288)
!293 = !DILocation(line: 25, column: 54, scope: !288, atomGroup: 16, atomRank: 1)
!294 = !DILocation(line: 25, column: 49, scope: !288, atomGroup: 18, atomRank: 1)
!295 = !DILocation(line: 25, column: 45, scope: !288)
!296 = !DILocation(line: 25, column: 45, scope: !288, atomGroup: 17, atomRank: 2)
!297 = !DILocation(line: 25, column: 45, scope: !288, atomGroup: 17, atomRank: 1)
!298 = !DILocation(line: 25, column: 3, scope: !288)
!299 = distinct !{!299, !300, !301, !50, !51}
!300 = !DILocation(line: 25, column: 3, scope: !233)
!301 = !DILocation(line: 25, column: 56, scope: !233)
!302 = !DILocation(line: 26, column: 22, scope: !235)
!303 = !DILocation(line: 26, column: 26, scope: !235, atomGroup: 19, atomRank: 2)
!304 = !DILocation(line: 26, column: 22, scope: !235, atomGroup: 19, atomRank: 1)
!305 = !DILocation(line: 26, column: 8, scope: !235)
!306 = !DILocation(line: 26, column: 29, scope: !307)
!307 = distinct !DILexicalBlock(scope: !235, file: !3, line: 26, column: 3)
!308 = !DILocation(line: 26, column: 31, scope: !307, atomGroup: 20, atomRank: 1)
!309 = !DILocation(line: 26, column: 3, scope: !235, atomGroup: 21, atomRank: 1)
!310 = !DILocation(line: 26, column: 42, scope: !307)
!311 = !DILocation(line: 26, column: 44, scope: !307)
!312 = !DILocation(line: 26, column: 47, scope: !307, atomGroup: 22, atomRank: 1)
!313 = !DILocation(line: 26, column: 42, scope: !307, atomGroup: 24, atomRank: 1)
!314 = !DILocation(line: 26, column: 38, scope: !307)
!315 = !DILocation(line: 26, column: 38, scope: !307, atomGroup: 23, atomRank: 2)
!316 = !DILocation(line: 26, column: 38, scope: !307, atomGroup: 23, atomRank: 1)
!317 = !DILocation(line: 26, column: 3, scope: !307)
!318 = distinct !{!318, !319, !320, !50, !51}
!319 = !DILocation(line: 26, column: 3, scope: !235)
!320 = !DILocation(line: 26, column: 49, scope: !235)
!321 = !DILocation(line: 27, column: 22, scope: !237)
!322 = !DILocation(line: 27, column: 22, scope: !237, atomGroup: 25, atomRank: 1)
!323 = !DILocation(line: 27, column: 8, scope: !237)
!324 = !DILocation(line: 27, column: 29, scope: !325)
!325 = distinct !DILexicalBlock(scope: !237, file: !3, line: 27, column: 3)
!326 = !DILocation(line: 27, column: 34, scope: !325)
!327 = !DILocation(line: 27, column: 31, scope: !325, atomGroup: 26, atomRank: 1)
!328 = !DILocation(line: 27, column: 3, scope: !237, atomGroup: 27, atomRank: 1)
!329 = !DILocation(line: 27, column: 42, scope: !325)
!330 = !DILocation(line: 27, column: 44, scope: !325)
!331 = !DILocation(line: 27, column: 47, scope: !325, atomGroup: 28, atomRank: 1)
!332 = !DILocation(line: 27, column: 42, scope: !325, atomGroup: 30, atomRank: 1)
!333 = !DILocation(line: 27, column: 38, scope: !325)
!334 = !DILocation(line: 27, column: 38, scope: !325, atomGroup: 29, atomRank: 2)
!335 = !DILocation(line: 27, column: 38, scope: !325, atomGroup: 29, atomRank: 1)
!336 = !DILocation(line: 27, column: 3, scope: !325)
!337 = distinct !{!337, !338, !339, !50, !51}
!338 = !DILocation(line: 27, column: 3, scope: !237)
!339 = !DILocation(line: 27, column: 49, scope: !237)
!340 = !DILocation(line: 28, column: 1, scope: !219, atomGroup: 31, atomRank: 1)
!341 = distinct !DISubprogram(name: "signs", linkageName: "_Z5signsiijPi", scope: !3, file: !3, line: 29, type: !342, scopeLine: 29, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !345, keyInstructions: true)
!342 = !DISubroutineType(types: !343)
!343 = !{null, !7, !7, !344, !223}
!344 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!345 = !{!346, !347, !348, !349, !350, !352, !354, !357}
!346 = !DILocalVariable(name: "first", arg: 1, scope: !341, file: !3, line: 29, type: !7)
!347 = !DILocalVariable(name: "last", arg: 2, scope: !341, file: !3, line: 29, type: !7)
!348 = !DILocalVariable(name: "n", arg: 3, scope: !341, file: !3, line: 29, type: !344)
!349 = !DILocalVariable(name: "p", arg: 4, scope: !341, file: !3, line: 29, type: !223)
!350 = !DILocalVariable(name: "i", scope: !351, file: !3, line: 30, type: !7)
!351 = distinct !DILexicalBlock(scope: !341, file: !3, line: 30, column: 3)
!352 = !DILocalVariable(name: "i", scope: !353, file: !3, line: 31, type: !7)
!353 = distinct !DILexicalBlock(scope: !341, file: !3, line: 31, column: 3)
!354 = !DILocalVariable(name: "i", scope: !355, file: !3, line: 32, type: !356)
!355 = distinct !DILexicalBlock(scope: !341, file: !3, line: 32, column: 3)
!356 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!357 = !DILocalVariable(name: "i", scope: !358, file: !3, line: 33, type: !7)
!358 = distinct !DILexicalBlock(scope: !341, file: !3, line: 33, column: 3)
!359 = !DILocation(line: 29, column: 16, scope: !341)
!360 = !DILocation(line: 29, column: 27, scope: !341)
!361 = !DILocation(line: 29, column: 42, scope: !341)
!362 = !DILocation(line: 29, column: 50, scope: !341)
!363 = !DILocation(line: 30, column: 12, scope: !351)
!364 = !DILocation(line: 30, column: 16, scope: !351, atomGroup: 1, atomRank: 2)
!365 = !DILocation(line: 30, column: 12, scope: !351, atomGroup: 1, atomRank: 1)
!366 = !DILocation(line: 30, column: 8, scope: !351)
!367 = !DILocation(line: 30, column: 23, scope: !368)
!368 = distinct !DILexicalBlock(scope: !351, file: !3, line: 30, column: 3)
!369 = !DILocation(line: 30, column: 27, scope: !368)
!370 = !DILocation(line: 30, column: 25, scope: !368, atomGroup: 2, atomRank: 1)
!371 = !DILocation(line: 30, column: 3, scope: !351, atomGroup: 3, atomRank: 1)
!372 = !DILocation(line: 30, column: 35, scope: !368)
!373 = !DILocation(line: 30, column: 37, scope: !368)
!374 = !DILocation(line: 30, column: 40, scope: !368, atomGroup: 4, atomRank: 1)
!375 = !DILocation(line: 30, column: 35, scope: !368, atomGroup: 6, atomRank: 1)
!376 = !DILocation(line: 30, column: 31, scope: !368)
!377 = !DILocation(line: 30, column: 31, scope: !368, atomGroup: 5, atomRank: 2)
!378 = !DILocation(line: 30, column: 31, scope: !368, atomGroup: 5, atomRank: 1)
!379 = !DILocation(line: 30, column: 3, scope: !368)
!380 = distinct !{!380, !381, !382, !50, !51}
!381 = !DILocation(line: 30, column: 3, scope: !351)
!382 = !DILocation(line: 30, column: 42, scope: !351)
!383 = !DILocation(line: 31, column: 12, scope: !353)
!384 = !DILocation(line: 31, column: 12, scope: !353, atomGroup: 7, atomRank: 1)
!385 = !DILocation(line: 31, column: 8, scope: !353)
!386 = !DILocation(line: 31, column: 19, scope: !387)
!387 = distinct !DILexicalBlock(scope: !353, file: !3, line: 31, column: 3)
!388 = !DILocation(line: 31, column: 23, scope: !387)
!389 = !DILocation(line: 31, column: 21, scope: !387, atomGroup: 8, atomRank: 1)
!390 = !DILocation(line: 31, column: 3, scope: !353, atomGroup: 9, atomRank: 1)
!391 = !DILocation(line: 31, column: 31, scope: !387)
!392 = !DILocation(line: 31, column: 33, scope: !387)
!393 = !DILocation(line: 31, column: 36, scope: !387, atomGroup: 10, atomRank: 1)
!394 = !DILocation(line: 31, column: 31, scope: !387, atomGroup: 12, atomRank: 1)
!395 = !DILocation(line: 31, column: 27, scope: !387)
!396 = !DILocation(line: 31, column: 27, scope: !387, atomGroup: 11, atomRank: 2)
!397 = !DILocation(line: 31, column: 27, scope: !387, atomGroup: 11, atomRank: 1)
!398 = !DILocation(line: 31, column: 3, scope: !387)
!399 = distinct !{!399, !400, !401, !50, !51}
!400 = !DILocation(line: 31, column: 3, scope: !353)
!401 = !DILocation(line: 31, column: 38, scope: !353)
!402 = !DILocation(line: 32, column: 23, scope: !355)
!403 = !DILocation(line: 32, column: 23, scope: !355, atomGroup: 13, atomRank: 1)
!404 = !{!405, !405, i64 0}
!405 = !{!"short", !19, i64 0}
!406 = !DILocation(line: 32, column: 8, scope: !355)
!407 = !DILocation(line: 32, column: 30, scope: !408)
!408 = distinct !DILexicalBlock(scope: !355, file: !3, line: 32, column: 3)
!409 = !DILocation(line: 32, column: 34, scope: !408)
!410 = !DILocation(line: 32, column: 32, scope: !408, atomGroup: 14, atomRank: 1)
!411 = !DILocation(line: 32, column: 3, scope: !355, atomGroup: 15, atomRank: 1)
!412 = !DILocation(line: 32, column: 45, scope: !408)
!413 = !DILocation(line: 32, column: 47, scope: !408)
!414 = !DILocation(line: 32, column: 50, scope: !408, atomGroup: 16, atomRank: 1)
!415 = !DILocation(line: 32, column: 45, scope: !408, atomGroup: 18, atomRank: 1)
!416 = !DILocation(line: 32, column: 41, scope: !408)
!417 = !DILocation(line: 32, column: 41, scope: !408, atomGroup: 17, atomRank: 2)
!418 = !DILocation(line: 32, column: 41, scope: !408, atomGroup: 17, atomRank: 1)
!419 = !DILocation(line: 32, column: 3, scope: !408)
!420 = distinct !{!420, !421, !422, !50, !51}
!421 = !DILocation(line: 32, column: 3, scope: !355)
!422 = !DILocation(line: 32, column: 52, scope: !355)
!423 = !DILocation(line: 33, column: 12, scope: !358)
!424 = !DILocation(line: 33, column: 12, scope: !358, atomGroup: 19, atomRank: 1)
!425 = !DILocation(line: 33, column: 8, scope: !358)
!426 = !DILocation(line: 33, column: 19, scope: !427)
!427 = distinct !DILexicalBlock(scope: !358, file: !3, line: 33, column: 3)
!428 = !DILocation(line: 33, column: 23, scope: !427)
!429 = !DILocation(line: 33, column: 21, scope: !427, atomGroup: 20, atomRank: 1)
!430 = !DILocation(line: 33, column: 3, scope: !358, atomGroup: 21, atomRank: 1)
!431 = !DILocation(line: 33, column: 41, scope: !427)
!432 = !DILocation(line: 33, column: 43, scope: !427)
!433 = !DILocation(line: 33, column: 46, scope: !427, atomGroup: 22, atomRank: 1)
!434 = !DILocation(line: 33, column: 41, scope: !427, atomGroup: 24, atomRank: 1)
!435 = !DILocation(line: 33, column: 34, scope: !427)
!436 = !DILocation(line: 33, column: 31, scope: !427)
!437 = !DILocation(line: 33, column: 31, scope: !427, atomGroup: 23, atomRank: 2)
!438 = !DILocation(line: 33, column: 31, scope: !427, atomGroup: 23, atomRank: 1)
!439 = !DILocation(line: 33, column: 3, scope: !427)
!440 = distinct !{!440, !441, !442, !50, !51}
!441 = !DILocation(line: 33, column: 3, scope: !358)
!442 = !DILocation(line: 33, column: 48, scope: !358)
!443 = !DILocation(line: 34, column: 1, scope: !341, atomGroup: 25, atomRank: 1)
!444 = distinct !DISubprogram(name: "ring", linkageName: "_Z4ringjjPi", scope: !3, file: !3, line: 35, type: !445, scopeLine: 35, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !447, keyInstructions: true)
!445 = !DISubroutineType(types: !446)
!446 = !{null, !344, !344, !223}
!447 = !{!448, !449, !450, !451}
!448 = !DILocalVariable(name: "head", arg: 1, scope: !444, file: !3, line: 35, type: !344)
!449 = !DILocalVariable(name: "tail", arg: 2, scope: !444, file: !3, line: 35, type: !344)
!450 = !DILocalVariable(name: "p", arg: 3, scope: !444, file: !3, line: 35, type: !223)
!451 = !DILocalVariable(name: "i", scope: !452, file: !3, line: 36, type: !344)
!452 = distinct !DILexicalBlock(scope: !444, file: !3, line: 36, column: 3)
!453 = !DILocation(line: 35, column: 20, scope: !444)
!454 = !DILocation(line: 35, column: 35, scope: !444)
!455 = !DILocation(line: 35, column: 46, scope: !444)
!456 = !DILocation(line: 36, column: 17, scope: !452)
!457 = !DILocation(line: 36, column: 21, scope: !452, atomGroup: 1, atomRank: 2)
!458 = !DILocation(line: 36, column: 17, scope: !452, atomGroup: 1, atomRank: 1)
!459 = !DILocation(line: 36, column: 8, scope: !452)
!460 = !DILocation(line: 36, column: 27, scope: !461)
!461 = distinct !DILexicalBlock(scope: !452, file: !3, line: 36, column: 3)
!462 = !DILocation(line: 36, column: 32, scope: !461)
!463 = !DILocation(line: 36, column: 29, scope: !461, atomGroup: 2, atomRank: 1)
!464 = !DILocation(line: 36, column: 3, scope: !452, atomGroup: 3, atomRank: 1)
!465 = !DILocation(line: 36, column: 43, scope: !461)
!466 = !DILocation(line: 36, column: 45, scope: !461)
!467 = !DILocation(line: 36, column: 49, scope: !461)
!468 = !DILocation(line: 36, column: 47, scope: !461)
!469 = !DILocation(line: 36, column: 55, scope: !461, atomGroup: 4, atomRank: 1)
!470 = !DILocation(line: 36, column: 43, scope: !461, atomGroup: 6, atomRank: 1)
!471 = !DILocation(line: 36, column: 39, scope: !461)
!472 = !DILocation(line: 36, column: 39, scope: !461, atomGroup: 5, atomRank: 2)
!473 = !DILocation(line: 36, column: 39, scope: !461, atomGroup: 5, atomRank: 1)
!474 = !DILocation(line: 36, column: 3, scope: !461)
!475 = distinct !{!475, !476, !477, !50, !51}
!476 = !DILocation(line: 36, column: 3, scope: !452)
!477 = !DILocation(line: 36, column: 57, scope: !452)
!478 = !DILocation(line: 37, column: 1, scope: !444, atomGroup: 7, atomRank: 1)
!479 = distinct !DISubprogram(name: "last_value", linkageName: "_Z10last_valueii", scope: !3, file: !3, line: 38, type: !480, scopeLine: 38, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !482, keyInstructions: true)
!480 = !DISubroutineType(types: !481)
!481 = !{!7, !7, !7}
!482 = !{!483, !484, !485}
!483 = !DILocalVariable(name: "n", arg: 1, scope: !479, file: !3, line: 38, type: !7)
!484 = !DILocalVariable(name: "last", arg: 2, scope: !479, file: !3, line: 38, type: !7)
!485 = !DILocalVariable(name: "i", scope: !486, file: !3, line: 39, type: !7)
!486 = distinct !DILexicalBlock(scope: !479, file: !3, line: 39, column: 3)
!487 = !DILocation(line: 38, column: 20, scope: !479)
!488 = !DILocation(line: 38, column: 27, scope: !479)
!489 = !DILocation(line: 39, column: 12, scope: !486)
!490 = !DILocation(line: 39, column: 12, scope: !486, atomGroup: 1, atomRank: 1)
!491 = !DILocation(line: 39, column: 8, scope: !486)
!492 = !DILocation(line: 39, column: 19, scope: !493)
!493 = distinct !DILexicalBlock(scope: !486, file: !3, line: 39, column: 3)
!494 = !DILocation(line: 39, column: 23, scope: !493)
!495 = !DILocation(line: 39, column: 21, scope: !493, atomGroup: 2, atomRank: 1)
!496 = !DILocation(line: 39, column: 3, scope: !486, atomGroup: 3, atomRank: 1)
!497 = !DILocation(line: 39, column: 40, scope: !498, atomGroup: 4, atomRank: 2)
!498 = distinct !DILexicalBlock(scope: !493, file: !3, line: 39, column: 31)
!499 = !DILocation(line: 39, column: 38, scope: !498, atomGroup: 4, atomRank: 1)
!500 = !DILocation(line: 39, column: 50, scope: !498, atomGroup: 5, atomRank: 2)
!501 = !DILocation(line: 39, column: 45, scope: !498)
!502 = !DILocation(line: 39, column: 43, scope: !498)
!503 = !DILocation(line: 39, column: 48, scope: !498, atomGroup: 5, atomRank: 1)
!504 = !DILocation(line: 39, column: 56, scope: !498, atomGroup: 7, atomRank: 1)
!505 = !DILocation(line: 39, column: 27, scope: !493)
!506 = !DILocation(line: 39, column: 27, scope: !493, atomGroup: 6, atomRank: 2)
!507 = !DILocation(line: 39, column: 27, scope: !493, atomGroup: 6, atomRank: 1)
!508 = !DILocation(line: 39, column: 3, scope: !493)
!509 = distinct !{!509, !510, !511, !50, !51}
!510 = !DILocation(line: 39, column: 3, scope: !486)
!511 = !DILocation(line: 39, column: 56, scope: !486)
!512 = !DILocation(line: 40, column: 10, scope: !479, atomGroup: 8, atomRank: 2)
!513 = !DILocation(line: 40, column: 3, scope: !479, atomGroup: 8, atomRank: 1)
!514 = distinct !DISubprogram(name: "steps", linkageName: "_Z5stepsiiPiii", scope: !3, file: !3, line: 42, type: !515, scopeLine: 42, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !517, keyInstructions: true)
!515 = !DISubroutineType(types: !516)
!516 = !{null, !7, !7, !223, !7, !7}
!517 = !{!518, !519, !520, !521, !522, !523, !525, !527, !529}
!518 = !DILocalVariable(name: "n", arg: 1, scope: !514, file: !3, line: 42, type: !7)
!519 = !DILocalVariable(name: "m", arg: 2, scope: !514, file: !3, line: 42, type: !7)
!520 = !DILocalVariable(name: "p", arg: 3, scope: !514, file: !3, line: 42, type: !223)
!521 = !DILocalVariable(name: "k", arg: 4, scope: !514, file: !3, line: 42, type: !7)
!522 = !DILocalVariable(name: "l", arg: 5, scope: !514, file: !3, line: 42, type: !7)
!523 = !DILocalVariable(name: "step", scope: !514, file: !3, line: 43, type: !524)
!524 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !7)
!525 = !DILocalVariable(name: "i", scope: !526, file: !3, line: 44, type: !7)
!526 = distinct !DILexicalBlock(scope: !514, file: !3, line: 44, column: 3)
!527 = !DILocalVariable(name: "i", scope: !528, file: !3, line: 45, type: !7)
!528 = distinct !DILexicalBlock(scope: !514, file: !3, line: 45, column: 3)
!529 = !DILocalVariable(name: "i", scope: !530, file: !3, line: 46, type: !7)
!530 = distinct !DILexicalBlock(scope: !514, file: !3, line: 46, column: 3)
!531 = !DILocation(line: 42, column: 16, scope: !514)
!532 = !DILocation(line: 42, column: 23, scope: !514)
!533 = !DILocation(line: 42, column: 31, scope: !514)
!534 = !DILocation(line: 42, column: 38, scope: !514)
!535 = !DILocation(line: 42, column: 45, scope: !514)
!536 = !DILocation(line: 43, column: 13, scope: !514)
!537 = !DILocation(line: 43, column: 20, scope: !514)
!538 = !DILocation(line: 43, column: 22, scope: !514, atomGroup: 1, atomRank: 2)
!539 = !DILocation(line: 43, column: 13, scope: !514, atomGroup: 1, atomRank: 1)
!540 = !DILocation(line: 44, column: 12, scope: !526)
!541 = !DILocation(line: 44, column: 16, scope: !526, atomGroup: 2, atomRank: 2)
!542 = !DILocation(line: 44, column: 12, scope: !526, atomGroup: 2, atomRank: 1)
!543 = !DILocation(line: 44, column: 8, scope: !526)
!544 = !DILocation(line: 44, column: 19, scope: !545)
!545 = distinct !DILexicalBlock(scope: !526, file: !3, line: 44, column: 3)
!546 = !DILocation(line: 44, column: 23, scope: !545)
!547 = !DILocation(line: 44, column: 21, scope: !545, atomGroup: 3, atomRank: 1)
!548 = !DILocation(line: 44, column: 3, scope: !526, atomGroup: 4, atomRank: 1)
!549 = !DILocation(line: 44, column: 38, scope: !545, atomGroup: 5, atomRank: 2)
!550 = !DILocation(line: 44, column: 33, scope: !545)
!551 = !DILocation(line: 44, column: 33, scope: !545, atomGroup: 6, atomRank: 2)
!552 = !DILocation(line: 44, column: 33, scope: !545, atomGroup: 6, atomRank: 1)
!553 = !DILocation(line: 44, column: 36, scope: !545, atomGroup: 5, atomRank: 1)
!554 = !DILocation(line: 44, column: 31, scope: !545, atomGroup: 8, atomRank: 1)
!555 = !DILocation(line: 44, column: 27, scope: !545)
!556 = !DILocation(line: 44, column: 27, scope: !545, atomGroup: 7, atomRank: 2)
!557 = !DILocation(line: 44, column: 27, scope: !545, atomGroup: 7, atomRank: 1)
!558 = !DILocation(line: 44, column: 3, scope: !545)
!559 = distinct !{!559, !560, !561, !50, !51}
!560 = !DILocation(line: 44, column: 3, scope: !526)
!561 = !DILocation(line: 44, column: 38, scope: !526)
!562 = !DILocation(line: 45, column: 12, scope: !528)
!563 = !DILocation(line: 45, column: 12, scope: !528, atomGroup: 9, atomRank: 1)
!564 = !DILocation(line: 45, column: 8, scope: !528)
!565 = !DILocation(line: 45, column: 19, scope: !566)
!566 = distinct !DILexicalBlock(scope: !528, file: !3, line: 45, column: 3)
!567 = !DILocation(line: 45, column: 23, scope: !566)
!568 = !DILocation(line: 45, column: 21, scope: !566, atomGroup: 10, atomRank: 1)
!569 = !DILocation(line: 45, column: 3, scope: !528, atomGroup: 11, atomRank: 1)
!570 = !DILocation(line: 45, column: 40, scope: !571, atomGroup: 12, atomRank: 2)
!571 = distinct !DILexicalBlock(scope: !566, file: !3, line: 45, column: 31)
!572 = !DILocation(line: 45, column: 35, scope: !571)
!573 = !DILocation(line: 45, column: 33, scope: !571)
!574 = !DILocation(line: 45, column: 38, scope: !571, atomGroup: 12, atomRank: 1)
!575 = !DILocation(line: 45, column: 48, scope: !571)
!576 = !DILocation(line: 45, column: 45, scope: !571)
!577 = !DILocation(line: 45, column: 45, scope: !571, atomGroup: 13, atomRank: 2)
!578 = !DILocation(line: 45, column: 45, scope: !571, atomGroup: 13, atomRank: 1)
!579 = !DILocation(line: 45, column: 54, scope: !571, atomGroup: 15, atomRank: 1)
!580 = !DILocation(line: 45, column: 27, scope: !566)
!581 = !DILocation(line: 45, column: 27, scope: !566, atomGroup: 14, atomRank: 2)
!582 = !DILocation(line: 45, column: 27, scope: !566, atomGroup: 14, atomRank: 1)
!583 = !DILocation(line: 45, column: 3, scope: !566)
!584 = distinct !{!584, !585, !586, !50, !51}
!585 = !DILocation(line: 45, column: 3, scope: !528)
!586 = !DILocation(line: 45, column: 54, scope: !528)
!587 = !DILocation(line: 46, column: 12, scope: !530)
!588 = !DILocation(line: 46, column: 12, scope: !530, atomGroup: 16, atomRank: 1)
!589 = !DILocation(line: 46, column: 8, scope: !530)
!590 = !DILocation(line: 46, column: 19, scope: !591)
!591 = distinct !DILexicalBlock(scope: !530, file: !3, line: 46, column: 3)
!592 = !DILocation(line: 46, column: 23, scope: !591)
!593 = !DILocation(line: 46, column: 21, scope: !591, atomGroup: 17, atomRank: 1)
!594 = !DILocation(line: 46, column: 3, scope: !530, atomGroup: 18, atomRank: 1)
!595 = !DILocation(line: 46, column: 40, scope: !596, atomGroup: 19, atomRank: 2)
!596 = distinct !DILexicalBlock(scope: !591, file: !3, line: 46, column: 31)
!597 = !DILocation(line: 46, column: 35, scope: !596)
!598 = !DILocation(line: 46, column: 33, scope: !596)
!599 = !DILocation(line: 46, column: 38, scope: !596, atomGroup: 19, atomRank: 1)
!600 = !DILocation(line: 46, column: 48, scope: !596)
!601 = !DILocation(line: 46, column: 53, scope: !596)
!602 = !DILocation(line: 46, column: 45, scope: !596)
!603 = !DILocation(line: 46, column: 45, scope: !596, atomGroup: 20, atomRank: 2)
!604 = !DILocation(line: 46, column: 45, scope: !596, atomGroup: 20, atomRank: 1)
!605 = !DILocation(line: 46, column: 58, scope: !596, atomGroup: 22, atomRank: 1)
!606 = !DILocation(line: 46, column: 27, scope: !591)
!607 = !DILocation(line: 46, column: 27, scope: !591, atomGroup: 21, atomRank: 2)
!608 = !DILocation(line: 46, column: 27, scope: !591, atomGroup: 21, atomRank: 1)
!609 = !DILocation(line: 46, column: 3, scope: !591)
!610 = distinct !{!610, !611, !612, !50, !51}
!611 = !DILocation(line: 46, column: 3, scope: !530)
!612 = !DILocation(line: 46, column: 58, scope: !530)
!613 = !DILocation(line: 47, column: 1, scope: !514, atomGroup: 23, atomRank: 1)
!614 = distinct !DISubprogram(name: "heads", linkageName: "_Z5headsiiPiS_", scope: !3, file: !3, line: 49, type: !615, scopeLine: 49, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !617, keyInstructions: true)
!615 = !DISubroutineType(types: !616)
!616 = !{!7, !7, !7, !223, !223}
!617 = !{!618, !619, !620, !621, !622, !624, !625, !627, !629}
!618 = !DILocalVariable(name: "n", arg: 1, scope: !614, file: !3, line: 49, type: !7)
!619 = !DILocalVariable(name: "k", arg: 2, scope: !614, file: !3, line: 49, type: !7)
!620 = !DILocalVariable(name: "p", arg: 3, scope: !614, file: !3, line: 49, type: !223)
!621 = !DILocalVariable(name: "q", arg: 4, scope: !614, file: !3, line: 49, type: !223)
!622 = !DILocalVariable(name: "i", scope: !623, file: !3, line: 50, type: !7)
!623 = distinct !DILexicalBlock(scope: !614, file: !3, line: 50, column: 3)
!624 = !DILocalVariable(name: "first", scope: !614, file: !3, line: 51, type: !7)
!625 = !DILocalVariable(name: "i", scope: !626, file: !3, line: 52, type: !7)
!626 = distinct !DILexicalBlock(scope: !614, file: !3, line: 52, column: 3)
!627 = !DILocalVariable(name: "i", scope: !628, file: !3, line: 54, type: !7)
!628 = distinct !DILexicalBlock(scope: !614, file: !3, line: 54, column: 3)
!629 = !DILocalVariable(name: "i", scope: !630, file: !3, line: 55, type: !7)
!630 = distinct !DILexicalBlock(scope: !614, file: !3, line: 55, column: 3)
!631 = !DILocation(line: 49, column: 15, scope: !614)
!632 = !DILocation(line: 49, column: 22, scope: !614)
!633 = !DILocation(line: 49, column: 30, scope: !614)
!634 = !DILocation(line: 49, column: 38, scope: !614)
!635 = !DILocation(line: 50, column: 12, scope: !623)
!636 = !DILocation(line: 50, column: 16, scope: !623, atomGroup: 1, atomRank: 2)
!637 = !DILocation(line: 50, column: 12, scope: !623, atomGroup: 1, atomRank: 1)
!638 = !DILocation(line: 50, column: 8, scope: !623)
!639 = !DILocation(line: 50, column: 26, scope: !640)
!640 = distinct !DILexicalBlock(scope: !623, file: !3, line: 50, column: 3)
!641 = !DILocation(line: 50, column: 30, scope: !640)
!642 = !DILocation(line: 50, column: 28, scope: !640, atomGroup: 2, atomRank: 1)
!643 = !DILocation(line: 50, column: 3, scope: !623, atomGroup: 3, atomRank: 1)
!644 = !DILocation(line: 50, column: 40, scope: !640)
!645 = !DILocation(line: 50, column: 38, scope: !640)
!646 = !DILocation(line: 50, column: 43, scope: !640, atomGroup: 4, atomRank: 1)
!647 = !DILocation(line: 50, column: 38, scope: !640, atomGroup: 6, atomRank: 1)
!648 = !DILocation(line: 50, column: 34, scope: !640)
!649 = !DILocation(line: 50, column: 34, scope: !640, atomGroup: 5, atomRank: 2)
!650 = !DILocation(line: 50, column: 34, scope: !640, atomGroup: 5, atomRank: 1)
!651 = !DILocation(line: 50, column: 3, scope: !640)
!652 = distinct !{!652, !653, !654, !50, !51}
!653 = !DILocation(line: 50, column: 3, scope: !623)
!654 = !DILocation(line: 50, column: 45, scope: !623)
!655 = !DILocation(line: 51, column: 7, scope: !614)
!656 = !DILocation(line: 51, column: 15, scope: !614)
!657 = !DILocation(line: 51, column: 15, scope: !614, atomGroup: 7, atomRank: 2)
!658 = !DILocation(line: 51, column: 7, scope: !614, atomGroup: 7, atomRank: 1)
!659 = !DILocation(line: 52, column: 12, scope: !626)
!660 = !DILocation(line: 52, column: 16, scope: !626)
!661 = !DILocation(line: 52, column: 16, scope: !626, atomGroup: 8, atomRank: 2)
!662 = !DILocation(line: 52, column: 12, scope: !626, atomGroup: 8, atomRank: 1)
!663 = !DILocation(line: 52, column: 8, scope: !626)
!664 = !DILocation(line: 52, column: 22, scope: !665)
!665 = distinct !DILexicalBlock(scope: !626, file: !3, line: 52, column: 3)
!666 = !DILocation(line: 52, column: 26, scope: !665)
!667 = !DILocation(line: 52, column: 24, scope: !665, atomGroup: 9, atomRank: 1)
!668 = !DILocation(line: 52, column: 3, scope: !626, atomGroup: 10, atomRank: 1)
!669 = !DILocation(line: 52, column: 34, scope: !665)
!670 = !DILocation(line: 52, column: 36, scope: !665)
!671 = !DILocation(line: 52, column: 39, scope: !665, atomGroup: 11, atomRank: 1)
!672 = !DILocation(line: 52, column: 34, scope: !665, atomGroup: 13, atomRank: 1)
!673 = !DILocation(line: 52, column: 30, scope: !665)
!674 = !DILocation(line: 52, column: 30, scope: !665, atomGroup: 12, atomRank: 2)
!675 = !DILocation(line: 52, column: 30, scope: !665, atomGroup: 12, atomRank: 1)
!676 = !DILocation(line: 52, column: 3, scope: !665)
!677 = distinct !{!677, !678, !679, !50, !51}
!678 = !DILocation(line: 52, column: 3, scope: !626)
!679 = !DILocation(line: 52, column: 41, scope: !626)
!680 = !DILocation(line: 53, column: 12, scope: !614)
!681 = !DILocation(line: 53, column: 9, scope: !614)
!682 = !DILocation(line: 53, column: 9, scope: !614, atomGroup: 14, atomRank: 2)
!683 = !DILocation(line: 53, column: 9, scope: !614, atomGroup: 14, atomRank: 1)
!684 = !DILocation(line: 54, column: 12, scope: !628)
!685 = !DILocation(line: 54, column: 16, scope: !628, atomGroup: 15, atomRank: 2)
!686 = !DILocation(line: 54, column: 12, scope: !628, atomGroup: 15, atomRank: 1)
!687 = !DILocation(line: 54, column: 8, scope: !628)
!688 = !DILocation(line: 54, column: 23, scope: !689)
!689 = distinct !DILexicalBlock(scope: !628, file: !3, line: 54, column: 3)
!690 = !DILocation(line: 54, column: 27, scope: !689)
!691 = !DILocation(line: 54, column: 25, scope: !689, atomGroup: 16, atomRank: 1)
!692 = !DILocation(line: 54, column: 3, scope: !628, atomGroup: 17, atomRank: 1)
!693 = !DILocation(line: 54, column: 35, scope: !689)
!694 = !DILocation(line: 54, column: 37, scope: !689)
!695 = !DILocation(line: 54, column: 40, scope: !689, atomGroup: 18, atomRank: 1)
!696 = !DILocation(line: 54, column: 35, scope: !689, atomGroup: 20, atomRank: 1)
!697 = !DILocation(line: 54, column: 31, scope: !689)
!698 = !DILocation(line: 54, column: 31, scope: !689, atomGroup: 19, atomRank: 2)
!699 = !DILocation(line: 54, column: 31, scope: !689, atomGroup: 19, atomRank: 1)
!700 = !DILocation(line: 54, column: 3, scope: !689)
!701 = distinct !{!701, !702, !703, !50, !51}
!702 = !DILocation(line: 54, column: 3, scope: !628)
!703 = !DILocation(line: 54, column: 42, scope: !628)
!704 = !DILocation(line: 55, column: 12, scope: !630)
!705 = !DILocation(line: 55, column: 16, scope: !630)
!706 = !DILocation(line: 55, column: 16, scope: !630, atomGroup: 21, atomRank: 2)
!707 = !DILocation(line: 55, column: 12, scope: !630, atomGroup: 21, atomRank: 1)
!708 = !DILocation(line: 55, column: 8, scope: !630)
!709 = !DILocation(line: 55, column: 22, scope: !710)
!710 = distinct !DILexicalBlock(scope: !630, file: !3, line: 55, column: 3)
!711 = !DILocation(line: 55, column: 26, scope: !710)
!712 = !DILocation(line: 55, column: 24, scope: !710, atomGroup: 22, atomRank: 1)
!713 = !DILocation(line: 55, column: 3, scope: !630, atomGroup: 23, atomRank: 1)
!714 = !DILocation(line: 55, column: 34, scope: !710)
!715 = !DILocation(line: 55, column: 36, scope: !710)
!716 = !DILocation(line: 55, column: 39, scope: !710, atomGroup: 24, atomRank: 1)
!717 = !DILocation(line: 55, column: 34, scope: !710, atomGroup: 26, atomRank: 1)
!718 = !DILocation(line: 55, column: 30, scope: !710)
!719 = !DILocation(line: 55, column: 30, scope: !710, atomGroup: 25, atomRank: 2)
!720 = !DILocation(line: 55, column: 30, scope: !710, atomGroup: 25, atomRank: 1)
!721 = !DILocation(line: 55, column: 3, scope: !710)
!722 = distinct !{!722, !723, !724, !50, !51}
!723 = !DILocation(line: 55, column: 3, scope: !630)
!724 = !DILocation(line: 55, column: 41, scope: !630)
!725 = !DILocation(line: 56, column: 10, scope: !614)
!726 = !DILocation(line: 56, column: 14, scope: !614)
!727 = !DILocation(line: 56, column: 12, scope: !614, atomGroup: 27, atomRank: 2)
!728 = !DILocation(line: 56, column: 3, scope: !614, atomGroup: 27, atomRank: 1)
!729 = distinct !DISubprogram(name: "take", linkageName: "_ZL4takePi", scope: !3, file: !3, line: 48, type: !730, scopeLine: 48, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !732, keyInstructions: true)
!730 = !DISubroutineType(types: !731)
!731 = !{!7, !223}
!732 = !{!733}
!733 = !DILocalVariable(name: "k", arg: 1, scope: !729, file: !3, line: 48, type: !223)
!734 = !DILocation(line: 48, column: 22, scope: !729)
!735 = !DILocation(line: 48, column: 36, scope: !729)
!736 = !DILocation(line: 48, column: 38, scope: !729, atomGroup: 1, atomRank: 2)
!737 = !DILocation(line: 48, column: 38, scope: !729, atomGroup: 2, atomRank: 2)
!738 = !DILocation(line: 48, column: 38, scope: !729, atomGroup: 2, atomRank: 1)
!739 = !DILocation(line: 48, column: 27, scope: !729, atomGroup: 1, atomRank: 1)
