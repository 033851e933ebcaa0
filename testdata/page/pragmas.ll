; ModuleID = 'pragmas.c'
source_filename = "pragmas.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @total(i64 noundef %n, ptr noalias noundef %a, ptr noalias noundef %rows) #0 !dbg !9 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %rows.addr = alloca ptr, align 8
  %sum = alloca double, align 8
  %row = alloca double, align 8
  %j = alloca i64, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !22, !DIExpression(), !23)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !24, !DIExpression(), !25)
  store ptr %rows, ptr %rows.addr, align 8
    #dbg_declare(ptr %rows.addr, !26, !DIExpression(), !27)
  %0 = load i64, ptr %n.addr, align 8, !dbg !28
  %1 = load i64, ptr %n.addr, align 8, !dbg !29
    #dbg_declare(ptr %sum, !30, !DIExpression(), !31)
  store double 0.000000e+00, ptr %sum, align 8, !dbg !31
    #dbg_declare(ptr %row, !32, !DIExpression(), !33)
    #dbg_declare(ptr %j, !34, !DIExpression(), !35)
    #dbg_declare(ptr %i, !36, !DIExpression(), !38)
  store i64 0, ptr %i, align 8, !dbg !38
  br label %for.cond, !dbg !39

for.cond:                                         ; preds = %for.inc7, %entry
  %2 = load i64, ptr %i, align 8, !dbg !40
  %3 = load i64, ptr %n.addr, align 8, !dbg !42
  %cmp = icmp slt i64 %2, %3, !dbg !43
  br i1 %cmp, label %for.body, label %for.end9, !dbg !44

for.body:                                         ; preds = %for.cond
  store double 0.000000e+00, ptr %row, align 8, !dbg !45
  store i64 0, ptr %j, align 8, !dbg !47
  br label %for.cond1, !dbg !49

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i64, ptr %j, align 8, !dbg !50
  %5 = load i64, ptr %n.addr, align 8, !dbg !52
  %cmp2 = icmp slt i64 %4, %5, !dbg !53
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !54

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %a.addr, align 8, !dbg !55
  %7 = load i64, ptr %i, align 8, !dbg !56
  %8 = mul nsw i64 %7, %1, !dbg !55
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %8, !dbg !55
  %9 = load i64, ptr %j, align 8, !dbg !57
  %arrayidx4 = getelementptr inbounds double, ptr %arrayidx, i64 %9, !dbg !55
  %10 = load double, ptr %arrayidx4, align 8, !dbg !55
  %11 = load double, ptr %row, align 8, !dbg !58
  %add = fadd double %11, %10, !dbg !58
  store double %add, ptr %row, align 8, !dbg !58
  br label %for.inc, !dbg !59

for.inc:                                          ; preds = %for.body3
  %12 = load i64, ptr %j, align 8, !dbg !60
  %inc = add nsw i64 %12, 1, !dbg !60
  store i64 %inc, ptr %j, align 8, !dbg !60
  br label %for.cond1, !dbg !61, !llvm.loop !62

for.end:                                          ; preds = %for.cond1
  %13 = load double, ptr %row, align 8, !dbg !65
  %14 = load ptr, ptr %rows.addr, align 8, !dbg !66
  %15 = load i64, ptr %i, align 8, !dbg !67
  %arrayidx5 = getelementptr inbounds double, ptr %14, i64 %15, !dbg !66
  store double %13, ptr %arrayidx5, align 8, !dbg !68
  %16 = load double, ptr %row, align 8, !dbg !69
  %17 = load double, ptr %sum, align 8, !dbg !70
  %add6 = fadd double %17, %16, !dbg !70
  store double %add6, ptr %sum, align 8, !dbg !70
  br label %for.inc7, !dbg !71

for.inc7:                                         ; preds = %for.end
  %18 = load i64, ptr %i, align 8, !dbg !72
  %inc8 = add nsw i64 %18, 1, !dbg !72
  store i64 %inc8, ptr %i, align 8, !dbg !72
  br label %for.cond, !dbg !73, !llvm.loop !74

for.end9:                                         ; preds = %for.cond
  %19 = load double, ptr %sum, align 8, !dbg !76
  ret double %19, !dbg !77
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @stepping(i64 noundef %n, ptr noundef %a) #0 !dbg !78 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !83, !DIExpression(), !84)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !85, !DIExpression(), !86)
    #dbg_declare(ptr %i, !87, !DIExpression(), !88)
  store i64 0, ptr %i, align 8, !dbg !88
  br label %while.cond, !dbg !89

while.cond:                                       ; preds = %while.body, %entry
  %0 = load i64, ptr %i, align 8, !dbg !90
  %1 = load i64, ptr %n.addr, align 8, !dbg !91
  %cmp = icmp slt i64 %0, %1, !dbg !92
  br i1 %cmp, label %while.body, label %while.end, !dbg !89

while.body:                                       ; preds = %while.cond
  %2 = load ptr, ptr %a.addr, align 8, !dbg !93
  %3 = load i64, ptr %i, align 8, !dbg !94
  %inc = add nsw i64 %3, 1, !dbg !94
  store i64 %inc, ptr %i, align 8, !dbg !94
  %arrayidx = getelementptr inbounds float, ptr %2, i64 %3, !dbg !93
  store float 0.000000e+00, ptr %arrayidx, align 4, !dbg !95
  br label %while.cond, !dbg !89, !llvm.loop !96

while.end:                                        ; preds = %while.cond
  ret void, !dbg !98
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @prefix(i64 noundef %n, ptr noundef %a) #0 !dbg !99 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !100, !DIExpression(), !101)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !102, !DIExpression(), !103)
    #dbg_declare(ptr %i, !104, !DIExpression(), !106)
  store i64 1, ptr %i, align 8, !dbg !106
  br label %for.cond, !dbg !107

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8, !dbg !108
  %1 = load i64, ptr %n.addr, align 8, !dbg !110
  %cmp = icmp slt i64 %0, %1, !dbg !111
  br i1 %cmp, label %for.body, label %for.end, !dbg !112

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8, !dbg !113
  %3 = load i64, ptr %i, align 8, !dbg !114
  %sub = sub nsw i64 %3, 1, !dbg !115
  %arrayidx = getelementptr inbounds float, ptr %2, i64 %sub, !dbg !113
  %4 = load float, ptr %arrayidx, align 4, !dbg !113
  %5 = load ptr, ptr %a.addr, align 8, !dbg !116
  %6 = load i64, ptr %i, align 8, !dbg !117
  %arrayidx1 = getelementptr inbounds float, ptr %5, i64 %6, !dbg !116
  %7 = load float, ptr %arrayidx1, align 4, !dbg !118
  %add = fadd float %7, %4, !dbg !118
  store float %add, ptr %arrayidx1, align 4, !dbg !118
  br label %for.inc, !dbg !116

for.inc:                                          ; preds = %for.body
  %8 = load i64, ptr %i, align 8, !dbg !119
  %inc = add nsw i64 %8, 1, !dbg !119
  store i64 %inc, ptr %i, align 8, !dbg !119
  br label %for.cond, !dbg !120, !llvm.loop !121

for.end:                                          ; preds = %for.cond
  ret void, !dbg !123
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @scatter(i64 noundef %n, ptr noalias noundef %a, ptr noalias noundef %at) #0 !dbg !124 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %at.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !131, !DIExpression(), !132)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !133, !DIExpression(), !134)
  store ptr %at, ptr %at.addr, align 8
    #dbg_declare(ptr %at.addr, !135, !DIExpression(), !136)
    #dbg_declare(ptr %i, !137, !DIExpression(), !139)
  store i64 0, ptr %i, align 8, !dbg !139
  br label %for.cond, !dbg !140

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8, !dbg !141
  %1 = load i64, ptr %n.addr, align 8, !dbg !143
  %cmp = icmp slt i64 %0, %1, !dbg !144
  br i1 %cmp, label %for.body, label %for.end, !dbg !145

for.body:                                         ; preds = %for.cond
  %2 = load i64, ptr %i, align 8, !dbg !146
  %conv = sitofp i64 %2 to float, !dbg !146
  %3 = load ptr, ptr %a.addr, align 8, !dbg !147
  %4 = load ptr, ptr %at.addr, align 8, !dbg !148
  %5 = load i64, ptr %i, align 8, !dbg !149
  %arrayidx = getelementptr inbounds i32, ptr %4, i64 %5, !dbg !148
  %6 = load i32, ptr %arrayidx, align 4, !dbg !148
  %idxprom = sext i32 %6 to i64, !dbg !147
  %arrayidx1 = getelementptr inbounds float, ptr %3, i64 %idxprom, !dbg !147
  store float %conv, ptr %arrayidx1, align 4, !dbg !150
  br label %for.inc, !dbg !147

for.inc:                                          ; preds = %for.body
  %7 = load i64, ptr %i, align 8, !dbg !151
  %inc = add nsw i64 %7, 1, !dbg !151
  store i64 %inc, ptr %i, align 8, !dbg !151
  br label %for.cond, !dbg !152, !llvm.loop !153

for.end:                                          ; preds = %for.cond
  ret void, !dbg !155
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @weigh(i64 noundef %n, ptr noundef %a) #0 !dbg !156 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !159, !DIExpression(), !160)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !161, !DIExpression(), !162)
    #dbg_declare(ptr %i, !163, !DIExpression(), !165)
  store i64 0, ptr %i, align 8, !dbg !165
  br label %for.cond, !dbg !166

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8, !dbg !167
  %1 = load i64, ptr %n.addr, align 8, !dbg !169
  %cmp = icmp slt i64 %0, %1, !dbg !170
  br i1 %cmp, label %for.body, label %for.end, !dbg !171

for.body:                                         ; preds = %for.cond
  %2 = load i64, ptr %i, align 8, !dbg !172
  %call = call double @weight(i64 noundef %2), !dbg !173
  %3 = load ptr, ptr %a.addr, align 8, !dbg !174
  %4 = load i64, ptr %i, align 8, !dbg !175
  %arrayidx = getelementptr inbounds double, ptr %3, i64 %4, !dbg !174
  store double %call, ptr %arrayidx, align 8, !dbg !176
  br label %for.inc, !dbg !174

for.inc:                                          ; preds = %for.body
  %5 = load i64, ptr %i, align 8, !dbg !177
  %inc = add nsw i64 %5, 1, !dbg !177
  store i64 %inc, ptr %i, align 8, !dbg !177
  br label %for.cond, !dbg !178, !llvm.loop !179

for.end:                                          ; preds = %for.cond
  ret void, !dbg !181
}

declare double @weight(i64 noundef) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "pragmas.c", directory: ".", checksumkind: CSK_MD5, checksum: "557c2151753799a7ba9d010f39a3671a")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "total", scope: !1, file: !1, line: 1, type: !10, scopeLine: 1, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !21)
!10 = !DISubroutineType(types: !11)
!11 = !{!12, !13, !14, !19}
!12 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!13 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!14 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !15)
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!16 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, elements: !17)
!17 = !{!18}
!18 = !DISubrange(count: -1)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64)
!21 = !{}
!22 = !DILocalVariable(name: "n", arg: 1, scope: !9, file: !1, line: 1, type: !13)
!23 = !DILocation(line: 1, column: 19, scope: !9)
!24 = !DILocalVariable(name: "a", arg: 2, scope: !9, file: !1, line: 1, type: !14)
!25 = !DILocation(line: 1, column: 29, scope: !9)
!26 = !DILocalVariable(name: "rows", arg: 3, scope: !9, file: !1, line: 1, type: !19)
!27 = !DILocation(line: 1, column: 64, scope: !9)
!28 = !DILocation(line: 1, column: 40, scope: !9)
!29 = !DILocation(line: 1, column: 43, scope: !9)
!30 = !DILocalVariable(name: "sum", scope: !9, file: !1, line: 2, type: !12)
!31 = !DILocation(line: 2, column: 10, scope: !9)
!32 = !DILocalVariable(name: "row", scope: !9, file: !1, line: 2, type: !12)
!33 = !DILocation(line: 2, column: 19, scope: !9)
!34 = !DILocalVariable(name: "j", scope: !9, file: !1, line: 3, type: !13)
!35 = !DILocation(line: 3, column: 8, scope: !9)
!36 = !DILocalVariable(name: "i", scope: !37, file: !1, line: 4, type: !13)
!37 = distinct !DILexicalBlock(scope: !9, file: !1, line: 4, column: 3)
!38 = !DILocation(line: 4, column: 13, scope: !37)
!39 = !DILocation(line: 4, column: 8, scope: !37)
!40 = !DILocation(line: 4, column: 20, scope: !41)
!41 = distinct !DILexicalBlock(scope: !37, file: !1, line: 4, column: 3)
!42 = !DILocation(line: 4, column: 24, scope: !41)
!43 = !DILocation(line: 4, column: 22, scope: !41)
!44 = !DILocation(line: 4, column: 3, scope: !37)
!45 = !DILocation(line: 5, column: 9, scope: !46)
!46 = distinct !DILexicalBlock(scope: !41, file: !1, line: 4, column: 32)
!47 = !DILocation(line: 6, column: 12, scope: !48)
!48 = distinct !DILexicalBlock(scope: !46, file: !1, line: 6, column: 5)
!49 = !DILocation(line: 6, column: 10, scope: !48)
!50 = !DILocation(line: 6, column: 17, scope: !51)
!51 = distinct !DILexicalBlock(scope: !48, file: !1, line: 6, column: 5)
!52 = !DILocation(line: 6, column: 21, scope: !51)
!53 = !DILocation(line: 6, column: 19, scope: !51)
!54 = !DILocation(line: 6, column: 5, scope: !48)
!55 = !DILocation(line: 7, column: 14, scope: !51)
!56 = !DILocation(line: 7, column: 16, scope: !51)
!57 = !DILocation(line: 7, column: 19, scope: !51)
!58 = !DILocation(line: 7, column: 11, scope: !51)
!59 = !DILocation(line: 7, column: 7, scope: !51)
!60 = !DILocation(line: 6, column: 25, scope: !51)
!61 = !DILocation(line: 6, column: 5, scope: !51)
!62 = distinct !{!62, !54, !63, !64}
!63 = !DILocation(line: 7, column: 20, scope: !48)
!64 = !{!"llvm.loop.mustprogress"}
!65 = !DILocation(line: 8, column: 15, scope: !46)
!66 = !DILocation(line: 8, column: 5, scope: !46)
!67 = !DILocation(line: 8, column: 10, scope: !46)
!68 = !DILocation(line: 8, column: 13, scope: !46)
!69 = !DILocation(line: 9, column: 12, scope: !46)
!70 = !DILocation(line: 9, column: 9, scope: !46)
!71 = !DILocation(line: 10, column: 3, scope: !46)
!72 = !DILocation(line: 4, column: 28, scope: !41)
!73 = !DILocation(line: 4, column: 3, scope: !41)
!74 = distinct !{!74, !44, !75, !64}
!75 = !DILocation(line: 10, column: 3, scope: !37)
!76 = !DILocation(line: 11, column: 10, scope: !9)
!77 = !DILocation(line: 11, column: 3, scope: !9)
!78 = distinct !DISubprogram(name: "stepping", scope: !1, file: !1, line: 14, type: !79, scopeLine: 14, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !21)
!79 = !DISubroutineType(types: !80)
!80 = !{null, !13, !81}
!81 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !82, size: 64)
!82 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!83 = !DILocalVariable(name: "n", arg: 1, scope: !78, file: !1, line: 14, type: !13)
!84 = !DILocation(line: 14, column: 20, scope: !78)
!85 = !DILocalVariable(name: "a", arg: 2, scope: !78, file: !1, line: 14, type: !81)
!86 = !DILocation(line: 14, column: 30, scope: !78)
!87 = !DILocalVariable(name: "i", scope: !78, file: !1, line: 15, type: !13)
!88 = !DILocation(line: 15, column: 8, scope: !78)
!89 = !DILocation(line: 16, column: 3, scope: !78)
!90 = !DILocation(line: 16, column: 10, scope: !78)
!91 = !DILocation(line: 16, column: 14, scope: !78)
!92 = !DILocation(line: 16, column: 12, scope: !78)
!93 = !DILocation(line: 17, column: 5, scope: !78)
!94 = !DILocation(line: 17, column: 8, scope: !78)
!95 = !DILocation(line: 17, column: 12, scope: !78)
!96 = distinct !{!96, !89, !97, !64}
!97 = !DILocation(line: 17, column: 14, scope: !78)
!98 = !DILocation(line: 18, column: 1, scope: !78)
!99 = distinct !DISubprogram(name: "prefix", scope: !1, file: !1, line: 20, type: !79, scopeLine: 20, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !21)
!100 = !DILocalVariable(name: "n", arg: 1, scope: !99, file: !1, line: 20, type: !13)
!101 = !DILocation(line: 20, column: 18, scope: !99)
!102 = !DILocalVariable(name: "a", arg: 2, scope: !99, file: !1, line: 20, type: !81)
!103 = !DILocation(line: 20, column: 28, scope: !99)
!104 = !DILocalVariable(name: "i", scope: !105, file: !1, line: 21, type: !13)
!105 = distinct !DILexicalBlock(scope: !99, file: !1, line: 21, column: 3)
!106 = !DILocation(line: 21, column: 13, scope: !105)
!107 = !DILocation(line: 21, column: 8, scope: !105)
!108 = !DILocation(line: 21, column: 20, scope: !109)
!109 = distinct !DILexicalBlock(scope: !105, file: !1, line: 21, column: 3)
!110 = !DILocation(line: 21, column: 24, scope: !109)
!111 = !DILocation(line: 21, column: 22, scope: !109)
!112 = !DILocation(line: 21, column: 3, scope: !105)
!113 = !DILocation(line: 22, column: 13, scope: !109)
!114 = !DILocation(line: 22, column: 15, scope: !109)
!115 = !DILocation(line: 22, column: 17, scope: !109)
!116 = !DILocation(line: 22, column: 5, scope: !109)
!117 = !DILocation(line: 22, column: 7, scope: !109)
!118 = !DILocation(line: 22, column: 10, scope: !109)
!119 = !DILocation(line: 21, column: 28, scope: !109)
!120 = !DILocation(line: 21, column: 3, scope: !109)
!121 = distinct !{!121, !112, !122, !64}
!122 = !DILocation(line: 22, column: 20, scope: !105)
!123 = !DILocation(line: 23, column: 1, scope: !99)
!124 = distinct !DISubprogram(name: "scatter", scope: !1, file: !1, line: 25, type: !125, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !21)
!125 = !DISubroutineType(types: !126)
!126 = !{null, !13, !127, !128}
!127 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !81)
!128 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !129)
!129 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !130, size: 64)
!130 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!131 = !DILocalVariable(name: "n", arg: 1, scope: !124, file: !1, line: 25, type: !13)
!132 = !DILocation(line: 25, column: 19, scope: !124)
!133 = !DILocalVariable(name: "a", arg: 2, scope: !124, file: !1, line: 25, type: !127)
!134 = !DILocation(line: 25, column: 38, scope: !124)
!135 = !DILocalVariable(name: "at", arg: 3, scope: !124, file: !1, line: 25, type: !128)
!136 = !DILocation(line: 25, column: 55, scope: !124)
!137 = !DILocalVariable(name: "i", scope: !138, file: !1, line: 26, type: !13)
!138 = distinct !DILexicalBlock(scope: !124, file: !1, line: 26, column: 3)
!139 = !DILocation(line: 26, column: 13, scope: !138)
!140 = !DILocation(line: 26, column: 8, scope: !138)
!141 = !DILocation(line: 26, column: 20, scope: !142)
!142 = distinct !DILexicalBlock(scope: !138, file: !1, line: 26, column: 3)
!143 = !DILocation(line: 26, column: 24, scope: !142)
!144 = !DILocation(line: 26, column: 22, scope: !142)
!145 = !DILocation(line: 26, column: 3, scope: !138)
!146 = !DILocation(line: 27, column: 16, scope: !142)
!147 = !DILocation(line: 27, column: 5, scope: !142)
!148 = !DILocation(line: 27, column: 7, scope: !142)
!149 = !DILocation(line: 27, column: 10, scope: !142)
!150 = !DILocation(line: 27, column: 14, scope: !142)
!151 = !DILocation(line: 26, column: 28, scope: !142)
!152 = !DILocation(line: 26, column: 3, scope: !142)
!153 = distinct !{!153, !145, !154, !64}
!154 = !DILocation(line: 27, column: 16, scope: !138)
!155 = !DILocation(line: 28, column: 1, scope: !124)
!156 = distinct !DISubprogram(name: "weigh", scope: !1, file: !1, line: 32, type: !157, scopeLine: 32, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !21)
!157 = !DISubroutineType(types: !158)
!158 = !{null, !13, !20}
!159 = !DILocalVariable(name: "n", arg: 1, scope: !156, file: !1, line: 32, type: !13)
!160 = !DILocation(line: 32, column: 17, scope: !156)
!161 = !DILocalVariable(name: "a", arg: 2, scope: !156, file: !1, line: 32, type: !20)
!162 = !DILocation(line: 32, column: 28, scope: !156)
!163 = !DILocalVariable(name: "i", scope: !164, file: !1, line: 33, type: !13)
!164 = distinct !DILexicalBlock(scope: !156, file: !1, line: 33, column: 3)
!165 = !DILocation(line: 33, column: 13, scope: !164)
!166 = !DILocation(line: 33, column: 8, scope: !164)
!167 = !DILocation(line: 33, column: 20, scope: !168)
!168 = distinct !DILexicalBlock(scope: !164, file: !1, line: 33, column: 3)
!169 = !DILocation(line: 33, column: 24, scope: !168)
!170 = !DILocation(line: 33, column: 22, scope: !168)
!171 = !DILocation(line: 33, column: 3, scope: !164)
!172 = !DILocation(line: 34, column: 19, scope: !168)
!173 = !DILocation(line: 34, column: 12, scope: !168)
!174 = !DILocation(line: 34, column: 5, scope: !168)
!175 = !DILocation(line: 34, column: 7, scope: !168)
!176 = !DILocation(line: 34, column: 10, scope: !168)
!177 = !DILocation(line: 33, column: 28, scope: !168)
!178 = !DILocation(line: 33, column: 3, scope: !168)
!179 = distinct !{!179, !171, !180, !64}
!180 = !DILocation(line: 34, column: 20, scope: !164)
!181 = !DILocation(line: 35, column: 1, scope: !156)
