; ModuleID = 'tour.c'
source_filename = "tour.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.grid = type { i32, ptr, ptr }

@.str = private unnamed_addr constant [9 x i8] c"i < size\00", align 1, !dbg !0
@.str.1 = private unnamed_addr constant [7 x i8] c"tour.c\00", align 1, !dbg !7
@__PRETTY_FUNCTION__.recur = private unnamed_addr constant [30 x i8] c"void recur(int, int, float *)\00", align 1, !dbg !12

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @smooth(ptr noundef %g, i32 noundef %size) #0 !dbg !27 {
entry:
  %g.addr = alloca ptr, align 8
  %size.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store ptr %g, ptr %g.addr, align 8
    #dbg_declare(ptr %g.addr, !40, !DIExpression(), !41)
  store i32 %size, ptr %size.addr, align 4
    #dbg_declare(ptr %size.addr, !42, !DIExpression(), !43)
    #dbg_declare(ptr %i, !44, !DIExpression(), !46)
  store i32 1, ptr %i, align 4, !dbg !46
  br label %for.cond, !dbg !47

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !48
  %1 = load ptr, ptr %g.addr, align 8, !dbg !50
  %n = getelementptr inbounds nuw %struct.grid, ptr %1, i32 0, i32 0, !dbg !51
  %2 = load i32, ptr %n, align 8, !dbg !51
  %sub = sub nsw i32 %2, 1, !dbg !52
  %cmp = icmp slt i32 %0, %sub, !dbg !53
  br i1 %cmp, label %for.body, label %for.end, !dbg !54

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %g.addr, align 8, !dbg !55
  %u = getelementptr inbounds nuw %struct.grid, ptr %3, i32 0, i32 1, !dbg !56
  %4 = load ptr, ptr %u, align 8, !dbg !56
  %5 = load i32, ptr %i, align 4, !dbg !57
  %sub1 = sub nsw i32 %5, 1, !dbg !58
  %idxprom = sext i32 %sub1 to i64, !dbg !55
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %idxprom, !dbg !55
  %6 = load double, ptr %arrayidx, align 8, !dbg !55
  %7 = load ptr, ptr %g.addr, align 8, !dbg !59
  %u2 = getelementptr inbounds nuw %struct.grid, ptr %7, i32 0, i32 1, !dbg !60
  %8 = load ptr, ptr %u2, align 8, !dbg !60
  %9 = load i32, ptr %i, align 4, !dbg !61
  %add = add nsw i32 %9, 1, !dbg !62
  %idxprom3 = sext i32 %add to i64, !dbg !59
  %arrayidx4 = getelementptr inbounds double, ptr %8, i64 %idxprom3, !dbg !59
  %10 = load double, ptr %arrayidx4, align 8, !dbg !59
  %add5 = fadd double %6, %10, !dbg !63
  %11 = load ptr, ptr %g.addr, align 8, !dbg !64
  %v = getelementptr inbounds nuw %struct.grid, ptr %11, i32 0, i32 2, !dbg !65
  %12 = load ptr, ptr %v, align 8, !dbg !65
  %13 = load i32, ptr %i, align 4, !dbg !66
  %idxprom6 = sext i32 %13 to i64, !dbg !64
  %arrayidx7 = getelementptr inbounds double, ptr %12, i64 %idxprom6, !dbg !64
  store double %add5, ptr %arrayidx7, align 8, !dbg !67
  br label %for.inc, !dbg !64

for.inc:                                          ; preds = %for.body
  %14 = load i32, ptr %i, align 4, !dbg !68
  %inc = add nsw i32 %14, 1, !dbg !68
  store i32 %inc, ptr %i, align 4, !dbg !68
  br label %for.cond, !dbg !69, !llvm.loop !70

for.end:                                          ; preds = %for.cond
  ret void, !dbg !73
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @multiply(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %x, ptr noalias noundef %y) #0 !dbg !74 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !83, !DIExpression(), !84)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !85, !DIExpression(), !86)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !87, !DIExpression(), !88)
  store ptr %y, ptr %y.addr, align 8
    #dbg_declare(ptr %y.addr, !89, !DIExpression(), !90)
  %0 = load i32, ptr %n.addr, align 4, !dbg !91
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %n.addr, align 4, !dbg !92
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %n.addr, align 4, !dbg !93
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %n.addr, align 4, !dbg !94
  %7 = zext i32 %6 to i64
    #dbg_declare(ptr %i, !95, !DIExpression(), !97)
  store i32 0, ptr %i, align 4, !dbg !97
  br label %for.cond, !dbg !98

for.cond:                                         ; preds = %for.inc10, %entry
  %8 = load i32, ptr %i, align 4, !dbg !99
  %9 = load i32, ptr %n.addr, align 4, !dbg !101
  %cmp = icmp slt i32 %8, %9, !dbg !102
  br i1 %cmp, label %for.body, label %for.end12, !dbg !103

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !104, !DIExpression(), !106)
  store i32 0, ptr %j, align 4, !dbg !106
  br label %for.cond1, !dbg !107

for.cond1:                                        ; preds = %for.inc, %for.body
  %10 = load i32, ptr %j, align 4, !dbg !108
  %11 = load i32, ptr %n.addr, align 4, !dbg !110
  %cmp2 = icmp slt i32 %10, %11, !dbg !111
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !112

for.body3:                                        ; preds = %for.cond1
  %12 = load ptr, ptr %a.addr, align 8, !dbg !113
  %13 = load i32, ptr %i, align 4, !dbg !114
  %idxprom = sext i32 %13 to i64, !dbg !113
  %14 = mul nsw i64 %idxprom, %3, !dbg !113
  %arrayidx = getelementptr inbounds double, ptr %12, i64 %14, !dbg !113
  %15 = load i32, ptr %j, align 4, !dbg !115
  %idxprom4 = sext i32 %15 to i64, !dbg !113
  %arrayidx5 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom4, !dbg !113
  %16 = load double, ptr %arrayidx5, align 8, !dbg !113
  %17 = load ptr, ptr %x.addr, align 8, !dbg !116
  %18 = load i32, ptr %j, align 4, !dbg !117
  %idxprom6 = sext i32 %18 to i64, !dbg !116
  %arrayidx7 = getelementptr inbounds double, ptr %17, i64 %idxprom6, !dbg !116
  %19 = load double, ptr %arrayidx7, align 8, !dbg !116
  %20 = load ptr, ptr %y.addr, align 8, !dbg !118
  %21 = load i32, ptr %i, align 4, !dbg !119
  %idxprom8 = sext i32 %21 to i64, !dbg !118
  %arrayidx9 = getelementptr inbounds double, ptr %20, i64 %idxprom8, !dbg !118
  %22 = load double, ptr %arrayidx9, align 8, !dbg !120
  %23 = call double @llvm.fmuladd.f64(double %16, double %19, double %22), !dbg !120
  store double %23, ptr %arrayidx9, align 8, !dbg !120
  br label %for.inc, !dbg !118

for.inc:                                          ; preds = %for.body3
  %24 = load i32, ptr %j, align 4, !dbg !121
  %inc = add nsw i32 %24, 1, !dbg !121
  store i32 %inc, ptr %j, align 4, !dbg !121
  br label %for.cond1, !dbg !122, !llvm.loop !123

for.end:                                          ; preds = %for.cond1
  br label %for.inc10, !dbg !124

for.inc10:                                        ; preds = %for.end
  %25 = load i32, ptr %i, align 4, !dbg !125
  %inc11 = add nsw i32 %25, 1, !dbg !125
  store i32 %inc11, ptr %i, align 4, !dbg !125
  br label %for.cond, !dbg !126, !llvm.loop !127

for.end12:                                        ; preds = %for.cond
  ret void, !dbg !129
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @recur(i32 noundef %n, i32 noundef %size, ptr noundef %x) #0 !dbg !130 {
entry:
  %n.addr = alloca i32, align 4
  %size.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !135, !DIExpression(), !136)
  store i32 %size, ptr %size.addr, align 4
    #dbg_declare(ptr %size.addr, !137, !DIExpression(), !138)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !139, !DIExpression(), !140)
    #dbg_declare(ptr %i, !141, !DIExpression(), !143)
  store i32 2, ptr %i, align 4, !dbg !143
  br label %for.cond, !dbg !144

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !145
  %1 = load i32, ptr %n.addr, align 4, !dbg !147
  %cmp = icmp slt i32 %0, %1, !dbg !148
  br i1 %cmp, label %for.body, label %for.end, !dbg !149

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !150
  %3 = load i32, ptr %size.addr, align 4, !dbg !154
  %cmp1 = icmp slt i32 %2, %3, !dbg !155
  br i1 %cmp1, label %if.then, label %if.else, !dbg !155

if.then:                                          ; preds = %for.body
  br label %if.end, !dbg !155

if.else:                                          ; preds = %for.body
  call void @__assert_fail(ptr noundef @.str, ptr noundef @.str.1, i32 noundef 19, ptr noundef @__PRETTY_FUNCTION__.recur) #4, !dbg !156
  unreachable, !dbg !156

if.end:                                           ; preds = %if.then
  %4 = load ptr, ptr %x.addr, align 8, !dbg !157
  %5 = load i32, ptr %i, align 4, !dbg !158
  %sub = sub nsw i32 %5, 2, !dbg !159
  %idxprom = sext i32 %sub to i64, !dbg !157
  %arrayidx = getelementptr inbounds float, ptr %4, i64 %idxprom, !dbg !157
  %6 = load float, ptr %arrayidx, align 4, !dbg !157
  %div = fdiv float %6, 2.000000e+00, !dbg !160
  %7 = load ptr, ptr %x.addr, align 8, !dbg !161
  %8 = load i32, ptr %i, align 4, !dbg !162
  %idxprom2 = sext i32 %8 to i64, !dbg !161
  %arrayidx3 = getelementptr inbounds float, ptr %7, i64 %idxprom2, !dbg !161
  store float %div, ptr %arrayidx3, align 4, !dbg !163
  br label %for.inc, !dbg !164

for.inc:                                          ; preds = %if.end
  %9 = load i32, ptr %i, align 4, !dbg !165
  %inc = add nsw i32 %9, 1, !dbg !165
  store i32 %inc, ptr %i, align 4, !dbg !165
  br label %for.cond, !dbg !166, !llvm.loop !167

for.end:                                          ; preds = %for.cond
  ret void, !dbg !169
}

; Function Attrs: noreturn nounwind
declare void @__assert_fail(ptr noundef, ptr noundef, i32 noundef, ptr noundef) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @scatter(i32 noundef %n, ptr noundef %index, ptr noundef %x) #0 !dbg !170 {
entry:
  %n.addr = alloca i32, align 4
  %index.addr = alloca ptr, align 8
  %x.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !174, !DIExpression(), !175)
  store ptr %index, ptr %index.addr, align 8
    #dbg_declare(ptr %index.addr, !176, !DIExpression(), !177)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !178, !DIExpression(), !179)
    #dbg_declare(ptr %i, !180, !DIExpression(), !182)
  store i32 0, ptr %i, align 4, !dbg !182
  br label %for.cond, !dbg !183

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !184
  %1 = load i32, ptr %n.addr, align 4, !dbg !186
  %cmp = icmp slt i32 %0, %1, !dbg !187
  br i1 %cmp, label %for.body, label %for.end, !dbg !188

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !189
  %3 = load ptr, ptr %x.addr, align 8, !dbg !191
  %4 = load ptr, ptr %index.addr, align 8, !dbg !192
  %5 = load i32, ptr %i, align 4, !dbg !193
  %idxprom = sext i32 %5 to i64, !dbg !192
  %arrayidx = getelementptr inbounds i32, ptr %4, i64 %idxprom, !dbg !192
  %6 = load i32, ptr %arrayidx, align 4, !dbg !192
  %idxprom1 = sext i32 %6 to i64, !dbg !191
  %arrayidx2 = getelementptr inbounds i32, ptr %3, i64 %idxprom1, !dbg !191
  store i32 %2, ptr %arrayidx2, align 4, !dbg !194
  %7 = load i32, ptr %i, align 4, !dbg !195
  call void @trace(i32 noundef %7), !dbg !196
  br label %for.inc, !dbg !197

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4, !dbg !198
  %inc = add nsw i32 %8, 1, !dbg !198
  store i32 %inc, ptr %i, align 4, !dbg !198
  br label %for.cond, !dbg !199, !llvm.loop !200

for.end:                                          ; preds = %for.cond
  ret void, !dbg !202
}

declare void @trace(i32 noundef) #3

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { noreturn nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { noreturn nounwind }

!llvm.dbg.cu = !{!18}
!llvm.module.flags = !{!20, !21, !22, !23, !24, !25, !26}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 19, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "tour.c", directory: ".", checksumkind: CSK_MD5, checksum: "1e2fac699c97ebd31827b6e59a6c90e4")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 72, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!5 = !{!6}
!6 = !DISubrange(count: 9)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(scope: null, file: !2, line: 19, type: !9, isLocal: true, isDefinition: true)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 56, elements: !10)
!10 = !{!11}
!11 = !DISubrange(count: 7)
!12 = !DIGlobalVariableExpression(var: !13, expr: !DIExpression())
!13 = distinct !DIGlobalVariable(scope: null, file: !2, line: 19, type: !14, isLocal: true, isDefinition: true)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, size: 240, elements: !16)
!15 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
!16 = !{!17}
!17 = !DISubrange(count: 30)
!18 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !19, splitDebugInlining: false, nameTableKind: None)
!19 = !{!0, !7, !12}
!20 = !{i32 7, !"Dwarf Version", i32 5}
!21 = !{i32 2, !"Debug Info Version", i32 3}
!22 = !{i32 1, !"wchar_size", i32 4}
!23 = !{i32 8, !"PIC Level", i32 2}
!24 = !{i32 7, !"PIE Level", i32 2}
!25 = !{i32 7, !"uwtable", i32 2}
!26 = !{i32 7, !"frame-pointer", i32 2}
!27 = distinct !DISubprogram(name: "smooth", scope: !2, file: !2, line: 6, type: !28, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !18, retainedNodes: !39)
!28 = !DISubroutineType(types: !29)
!29 = !{null, !30, !34}
!30 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !31, size: 64)
!31 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "grid", file: !2, line: 3, size: 192, elements: !32)
!32 = !{!33, !35, !38}
!33 = !DIDerivedType(tag: DW_TAG_member, name: "n", scope: !31, file: !2, line: 3, baseType: !34, size: 32)
!34 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!35 = !DIDerivedType(tag: DW_TAG_member, name: "u", scope: !31, file: !2, line: 3, baseType: !36, size: 64, offset: 64)
!36 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !37, size: 64)
!37 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!38 = !DIDerivedType(tag: DW_TAG_member, name: "v", scope: !31, file: !2, line: 3, baseType: !36, size: 64, offset: 128)
!39 = !{}
!40 = !DILocalVariable(name: "g", arg: 1, scope: !27, file: !2, line: 6, type: !30)
!41 = !DILocation(line: 6, column: 26, scope: !27)
!42 = !DILocalVariable(name: "size", arg: 2, scope: !27, file: !2, line: 6, type: !34)
!43 = !DILocation(line: 6, column: 33, scope: !27)
!44 = !DILocalVariable(name: "i", scope: !45, file: !2, line: 7, type: !34)
!45 = distinct !DILexicalBlock(scope: !27, file: !2, line: 7, column: 3)
!46 = !DILocation(line: 7, column: 12, scope: !45)
!47 = !DILocation(line: 7, column: 8, scope: !45)
!48 = !DILocation(line: 7, column: 19, scope: !49)
!49 = distinct !DILexicalBlock(scope: !45, file: !2, line: 7, column: 3)
!50 = !DILocation(line: 7, column: 23, scope: !49)
!51 = !DILocation(line: 7, column: 26, scope: !49)
!52 = !DILocation(line: 7, column: 28, scope: !49)
!53 = !DILocation(line: 7, column: 21, scope: !49)
!54 = !DILocation(line: 7, column: 3, scope: !45)
!55 = !DILocation(line: 8, column: 15, scope: !49)
!56 = !DILocation(line: 8, column: 18, scope: !49)
!57 = !DILocation(line: 8, column: 20, scope: !49)
!58 = !DILocation(line: 8, column: 22, scope: !49)
!59 = !DILocation(line: 8, column: 29, scope: !49)
!60 = !DILocation(line: 8, column: 32, scope: !49)
!61 = !DILocation(line: 8, column: 34, scope: !49)
!62 = !DILocation(line: 8, column: 36, scope: !49)
!63 = !DILocation(line: 8, column: 27, scope: !49)
!64 = !DILocation(line: 8, column: 5, scope: !49)
!65 = !DILocation(line: 8, column: 8, scope: !49)
!66 = !DILocation(line: 8, column: 10, scope: !49)
!67 = !DILocation(line: 8, column: 13, scope: !49)
!68 = !DILocation(line: 7, column: 34, scope: !49)
!69 = !DILocation(line: 7, column: 3, scope: !49)
!70 = distinct !{!70, !54, !71, !72}
!71 = !DILocation(line: 8, column: 39, scope: !45)
!72 = !{!"llvm.loop.mustprogress"}
!73 = !DILocation(line: 9, column: 1, scope: !27)
!74 = distinct !DISubprogram(name: "multiply", scope: !2, file: !2, line: 11, type: !75, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !18, retainedNodes: !39)
!75 = !DISubroutineType(types: !76)
!76 = !{null, !34, !77, !82, !82}
!77 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !78)
!78 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !79, size: 64)
!79 = !DICompositeType(tag: DW_TAG_array_type, baseType: !37, elements: !80)
!80 = !{!81}
!81 = !DISubrange(count: -1)
!82 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !36)
!83 = !DILocalVariable(name: "n", arg: 1, scope: !74, file: !2, line: 11, type: !34)
!84 = !DILocation(line: 11, column: 19, scope: !74)
!85 = !DILocalVariable(name: "a", arg: 2, scope: !74, file: !2, line: 11, type: !77)
!86 = !DILocation(line: 11, column: 29, scope: !74)
!87 = !DILocalVariable(name: "x", arg: 3, scope: !74, file: !2, line: 11, type: !82)
!88 = !DILocation(line: 11, column: 54, scope: !74)
!89 = !DILocalVariable(name: "y", arg: 4, scope: !74, file: !2, line: 11, type: !82)
!90 = !DILocation(line: 11, column: 76, scope: !74)
!91 = !DILocation(line: 11, column: 40, scope: !74)
!92 = !DILocation(line: 11, column: 43, scope: !74)
!93 = !DILocation(line: 11, column: 65, scope: !74)
!94 = !DILocation(line: 11, column: 87, scope: !74)
!95 = !DILocalVariable(name: "i", scope: !96, file: !2, line: 12, type: !34)
!96 = distinct !DILexicalBlock(scope: !74, file: !2, line: 12, column: 3)
!97 = !DILocation(line: 12, column: 12, scope: !96)
!98 = !DILocation(line: 12, column: 8, scope: !96)
!99 = !DILocation(line: 12, column: 19, scope: !100)
!100 = distinct !DILexicalBlock(scope: !96, file: !2, line: 12, column: 3)
!101 = !DILocation(line: 12, column: 23, scope: !100)
!102 = !DILocation(line: 12, column: 21, scope: !100)
!103 = !DILocation(line: 12, column: 3, scope: !96)
!104 = !DILocalVariable(name: "j", scope: !105, file: !2, line: 13, type: !34)
!105 = distinct !DILexicalBlock(scope: !100, file: !2, line: 13, column: 5)
!106 = !DILocation(line: 13, column: 14, scope: !105)
!107 = !DILocation(line: 13, column: 10, scope: !105)
!108 = !DILocation(line: 13, column: 21, scope: !109)
!109 = distinct !DILexicalBlock(scope: !105, file: !2, line: 13, column: 5)
!110 = !DILocation(line: 13, column: 25, scope: !109)
!111 = !DILocation(line: 13, column: 23, scope: !109)
!112 = !DILocation(line: 13, column: 5, scope: !105)
!113 = !DILocation(line: 14, column: 15, scope: !109)
!114 = !DILocation(line: 14, column: 17, scope: !109)
!115 = !DILocation(line: 14, column: 20, scope: !109)
!116 = !DILocation(line: 14, column: 25, scope: !109)
!117 = !DILocation(line: 14, column: 27, scope: !109)
!118 = !DILocation(line: 14, column: 7, scope: !109)
!119 = !DILocation(line: 14, column: 9, scope: !109)
!120 = !DILocation(line: 14, column: 12, scope: !109)
!121 = !DILocation(line: 13, column: 29, scope: !109)
!122 = !DILocation(line: 13, column: 5, scope: !109)
!123 = distinct !{!123, !112, !124, !72}
!124 = !DILocation(line: 14, column: 28, scope: !105)
!125 = !DILocation(line: 12, column: 27, scope: !100)
!126 = !DILocation(line: 12, column: 3, scope: !100)
!127 = distinct !{!127, !103, !128, !72}
!128 = !DILocation(line: 14, column: 28, scope: !96)
!129 = !DILocation(line: 15, column: 1, scope: !74)
!130 = distinct !DISubprogram(name: "recur", scope: !2, file: !2, line: 17, type: !131, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !18, retainedNodes: !39)
!131 = !DISubroutineType(types: !132)
!132 = !{null, !34, !34, !133}
!133 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !134, size: 64)
!134 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!135 = !DILocalVariable(name: "n", arg: 1, scope: !130, file: !2, line: 17, type: !34)
!136 = !DILocation(line: 17, column: 16, scope: !130)
!137 = !DILocalVariable(name: "size", arg: 2, scope: !130, file: !2, line: 17, type: !34)
!138 = !DILocation(line: 17, column: 23, scope: !130)
!139 = !DILocalVariable(name: "x", arg: 3, scope: !130, file: !2, line: 17, type: !133)
!140 = !DILocation(line: 17, column: 36, scope: !130)
!141 = !DILocalVariable(name: "i", scope: !142, file: !2, line: 18, type: !34)
!142 = distinct !DILexicalBlock(scope: !130, file: !2, line: 18, column: 3)
!143 = !DILocation(line: 18, column: 12, scope: !142)
!144 = !DILocation(line: 18, column: 8, scope: !142)
!145 = !DILocation(line: 18, column: 19, scope: !146)
!146 = distinct !DILexicalBlock(scope: !142, file: !2, line: 18, column: 3)
!147 = !DILocation(line: 18, column: 23, scope: !146)
!148 = !DILocation(line: 18, column: 21, scope: !146)
!149 = !DILocation(line: 18, column: 3, scope: !142)
!150 = !DILocation(line: 19, column: 12, scope: !151)
!151 = distinct !DILexicalBlock(scope: !152, file: !2, line: 19, column: 12)
!152 = distinct !DILexicalBlock(scope: !153, file: !2, line: 19, column: 5)
!153 = distinct !DILexicalBlock(scope: !146, file: !2, line: 18, column: 31)
!154 = !DILocation(line: 19, column: 16, scope: !151)
!155 = !DILocation(line: 19, column: 14, scope: !151)
!156 = !DILocation(line: 19, column: 5, scope: !151)
!157 = !DILocation(line: 20, column: 12, scope: !153)
!158 = !DILocation(line: 20, column: 14, scope: !153)
!159 = !DILocation(line: 20, column: 16, scope: !153)
!160 = !DILocation(line: 20, column: 21, scope: !153)
!161 = !DILocation(line: 20, column: 5, scope: !153)
!162 = !DILocation(line: 20, column: 7, scope: !153)
!163 = !DILocation(line: 20, column: 10, scope: !153)
!164 = !DILocation(line: 21, column: 3, scope: !153)
!165 = !DILocation(line: 18, column: 27, scope: !146)
!166 = !DILocation(line: 18, column: 3, scope: !146)
!167 = distinct !{!167, !149, !168, !72}
!168 = !DILocation(line: 21, column: 3, scope: !142)
!169 = !DILocation(line: 22, column: 1, scope: !130)
!170 = distinct !DISubprogram(name: "scatter", scope: !2, file: !2, line: 24, type: !171, scopeLine: 24, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !18, retainedNodes: !39)
!171 = !DISubroutineType(types: !172)
!172 = !{null, !34, !173, !173}
!173 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !34, size: 64)
!174 = !DILocalVariable(name: "n", arg: 1, scope: !170, file: !2, line: 24, type: !34)
!175 = !DILocation(line: 24, column: 18, scope: !170)
!176 = !DILocalVariable(name: "index", arg: 2, scope: !170, file: !2, line: 24, type: !173)
!177 = !DILocation(line: 24, column: 26, scope: !170)
!178 = !DILocalVariable(name: "x", arg: 3, scope: !170, file: !2, line: 24, type: !173)
!179 = !DILocation(line: 24, column: 38, scope: !170)
!180 = !DILocalVariable(name: "i", scope: !181, file: !2, line: 25, type: !34)
!181 = distinct !DILexicalBlock(scope: !170, file: !2, line: 25, column: 3)
!182 = !DILocation(line: 25, column: 12, scope: !181)
!183 = !DILocation(line: 25, column: 8, scope: !181)
!184 = !DILocation(line: 25, column: 19, scope: !185)
!185 = distinct !DILexicalBlock(scope: !181, file: !2, line: 25, column: 3)
!186 = !DILocation(line: 25, column: 23, scope: !185)
!187 = !DILocation(line: 25, column: 21, scope: !185)
!188 = !DILocation(line: 25, column: 3, scope: !181)
!189 = !DILocation(line: 26, column: 19, scope: !190)
!190 = distinct !DILexicalBlock(scope: !185, file: !2, line: 25, column: 31)
!191 = !DILocation(line: 26, column: 5, scope: !190)
!192 = !DILocation(line: 26, column: 7, scope: !190)
!193 = !DILocation(line: 26, column: 13, scope: !190)
!194 = !DILocation(line: 26, column: 17, scope: !190)
!195 = !DILocation(line: 27, column: 11, scope: !190)
!196 = !DILocation(line: 27, column: 5, scope: !190)
!197 = !DILocation(line: 28, column: 3, scope: !190)
!198 = !DILocation(line: 25, column: 27, scope: !185)
!199 = !DILocation(line: 25, column: 3, scope: !185)
!200 = distinct !{!200, !188, !201, !72}
!201 = !DILocation(line: 28, column: 3, scope: !181)
!202 = !DILocation(line: 29, column: 1, scope: !170)
