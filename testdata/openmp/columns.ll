; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define void @stats_(ptr noalias %0, ptr noalias %1, ptr noalias %2, ptr noalias %3, ptr noalias %4) #0 !dbg !6 {
  %6 = alloca i32, i64 1, align 4, !dbg !14
  %7 = alloca i32, i64 1, align 4, !dbg !15
  %8 = alloca i32, i64 1, align 4, !dbg !16
    #dbg_declare(ptr %8, !17, !DIExpression(), !16)
    #dbg_declare(ptr %7, !18, !DIExpression(), !15)
    #dbg_declare(ptr %3, !19, !DIExpression(), !20)
    #dbg_declare(ptr %0, !21, !DIExpression(), !20)
    #dbg_declare(ptr %4, !22, !DIExpression(), !20)
    #dbg_declare(ptr %6, !23, !DIExpression(), !14)
    #dbg_declare(ptr %2, !24, !DIExpression(), !20)
    #dbg_declare(ptr %1, !25, !DIExpression(), !20)
  store i32 1, ptr %6, align 4, !dbg !26
  %9 = load i32, ptr %0, align 4, !dbg !27
  %10 = sext i32 %9 to i64, !dbg !27
  br label %11, !dbg !27

11:                                               ; preds = %15, %5
  %12 = phi i32 [ %40, %15 ], [ 1, %5 ], !dbg !27
  %13 = phi i64 [ %41, %15 ], [ %10, %5 ], !dbg !27
  %14 = icmp sgt i64 %13, 0, !dbg !27
  br i1 %14, label %15, label %42, !dbg !27

15:                                               ; preds = %11
  store i32 %12, ptr %7, align 4, !dbg !27
  %16 = load i32, ptr %6, align 4, !dbg !28
  %17 = sext i32 %16 to i64, !dbg !28
  %18 = sub nsw i64 %17, 1, !dbg !28
  %19 = mul nsw i64 %18, 1, !dbg !28
  %20 = mul nsw i64 %19, 1, !dbg !28
  %21 = add nsw i64 %20, 0, !dbg !28
  %22 = getelementptr i32, ptr %1, i64 %21, !dbg !28
  %23 = load i32, ptr %22, align 4, !dbg !28
  store i32 %23, ptr %8, align 4, !dbg !28
  %24 = load i32, ptr %6, align 4, !dbg !29
  %25 = add i32 %24, 2, !dbg !29
  store i32 %25, ptr %6, align 4, !dbg !29
  %26 = load i32, ptr %2, align 4, !dbg !30
  %27 = load i32, ptr %8, align 4, !dbg !30
  %28 = add i32 %26, %27, !dbg !30
  store i32 %28, ptr %2, align 4, !dbg !30
  %29 = load i32, ptr %3, align 4, !dbg !31
  %30 = load i32, ptr %8, align 4, !dbg !31
  %31 = icmp sgt i32 %29, %30, !dbg !31
  %32 = select i1 %31, i32 %29, i32 %30, !dbg !31
  store i32 %32, ptr %3, align 4, !dbg !31
  %33 = load i32, ptr %4, align 4, !dbg !32
  %34 = load i32, ptr %8, align 4, !dbg !32
  %35 = icmp slt i32 %34, 0, !dbg !32
  %36 = icmp ne i32 %33, 0, !dbg !32
  %37 = or i1 %36, %35, !dbg !32
  %38 = zext i1 %37 to i32, !dbg !32
  store i32 %38, ptr %4, align 4, !dbg !32
  %39 = load i32, ptr %7, align 4, !dbg !33
  %40 = add nsw i32 %39, 1, !dbg !33
  %41 = sub i64 %13, 1, !dbg !27
  br label %11, !dbg !27

42:                                               ; preds = %11
  store i32 %12, ptr %7, align 4, !dbg !33
  ret void, !dbg !34
}

define void @once_(ptr noalias %0, ptr noalias %1, ptr noalias %2) #0 !dbg !35 {
  %4 = alloca i32, i64 1, align 4, !dbg !41
    #dbg_declare(ptr %4, !42, !DIExpression(), !41)
    #dbg_declare(ptr %2, !43, !DIExpression(), !44)
    #dbg_declare(ptr %0, !45, !DIExpression(), !44)
    #dbg_declare(ptr %1, !46, !DIExpression(), !44)
  %5 = load i32, ptr %0, align 4, !dbg !47
  %6 = sext i32 %5 to i64, !dbg !47
  br label %7, !dbg !47

7:                                                ; preds = %36, %3
  %8 = phi i32 [ %38, %36 ], [ 1, %3 ], !dbg !47
  %9 = phi i64 [ %39, %36 ], [ %6, %3 ], !dbg !47
  %10 = icmp sgt i64 %9, 0, !dbg !47
  br i1 %10, label %11, label %40, !dbg !47

11:                                               ; preds = %7
  store i32 %8, ptr %4, align 4, !dbg !47
  %12 = load i32, ptr %4, align 4, !dbg !48
  %13 = icmp eq i32 %12, 3, !dbg !48
  br i1 %13, label %14, label %36, !dbg !48

14:                                               ; preds = %18, %11
  %15 = phi i32 [ %33, %18 ], [ 1, %11 ], !dbg !49
  %16 = phi i64 [ %34, %18 ], [ 8, %11 ], !dbg !49
  %17 = icmp sgt i64 %16, 0, !dbg !49
  br i1 %17, label %18, label %35, !dbg !49

18:                                               ; preds = %14
  store i32 %15, ptr %2, align 4, !dbg !49
  %19 = load i32, ptr %2, align 4, !dbg !50
  %20 = sext i32 %19 to i64, !dbg !50
  %21 = load i32, ptr %4, align 4, !dbg !50
  %22 = sext i32 %21 to i64, !dbg !50
  %23 = sub nsw i64 %20, 1, !dbg !50
  %24 = mul nsw i64 %23, 1, !dbg !50
  %25 = mul nsw i64 %24, 1, !dbg !50
  %26 = add nsw i64 %25, 0, !dbg !50
  %27 = sub nsw i64 %22, 1, !dbg !50
  %28 = mul nsw i64 %27, 1, !dbg !50
  %29 = mul nsw i64 %28, 8, !dbg !50
  %30 = add nsw i64 %29, %26, !dbg !50
  %31 = getelementptr i32, ptr %1, i64 %30, !dbg !50
  store i32 0, ptr %31, align 4, !dbg !50
  %32 = load i32, ptr %2, align 4, !dbg !51
  %33 = add nsw i32 %32, 1, !dbg !51
  %34 = sub i64 %16, 1, !dbg !49
  br label %14, !dbg !49

35:                                               ; preds = %14
  store i32 %15, ptr %2, align 4, !dbg !51
  br label %36, !dbg !48

36:                                               ; preds = %35, %11
  %37 = load i32, ptr %4, align 4, !dbg !52
  %38 = add nsw i32 %37, 1, !dbg !52
  %39 = sub i64 %9, 1, !dbg !47
  br label %7, !dbg !47

40:                                               ; preds = %7
  store i32 %8, ptr %4, align 4, !dbg !52
  ret void, !dbg !53
}

attributes #0 = { "frame-pointer"="all" "target-cpu"="x86-64" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3, !4, !5}

!0 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !1, producer: "Debian flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!1 = !DIFile(filename: "columns.f", directory: ".")
!2 = !{}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 8, !"PIC Level", i32 2}
!5 = !{i32 7, !"PIE Level", i32 2}
!6 = distinct !DISubprogram(name: "stats", linkageName: "stats_", scope: !1, file: !1, line: 2, type: !7, scopeLine: 2, spFlags: DISPFlagDefinition, unit: !0)
!7 = !DISubroutineType(cc: DW_CC_normal, types: !8)
!8 = !{null, !9, !10, !9, !9, !13}
!9 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !9, elements: !11)
!11 = !{!12}
!12 = !DISubrange()
!13 = !DIBasicType(name: "logical", size: 32, encoding: DW_ATE_boolean)
!14 = !DILocation(line: 3, column: 21, scope: !6)
!15 = !DILocation(line: 3, column: 18, scope: !6)
!16 = !DILocation(line: 3, column: 31, scope: !6)
!17 = !DILocalVariable(name: "element", scope: !6, file: !1, line: 3, type: !9)
!18 = !DILocalVariable(name: "i", scope: !6, file: !1, line: 3, type: !9)
!19 = !DILocalVariable(name: "largest", arg: 4, scope: !6, file: !1, line: 3, type: !9)
!20 = !DILocation(line: 2, column: 7, scope: !6)
!21 = !DILocalVariable(name: "n", arg: 1, scope: !6, file: !1, line: 3, type: !9)
!22 = !DILocalVariable(name: "negative", arg: 5, scope: !6, file: !1, line: 4, type: !13)
!23 = !DILocalVariable(name: "position", scope: !6, file: !1, line: 3, type: !9)
!24 = !DILocalVariable(name: "total", arg: 3, scope: !6, file: !1, line: 3, type: !9)
!25 = !DILocalVariable(name: "x", arg: 2, scope: !6, file: !1, line: 3, type: !10)
!26 = !DILocation(line: 5, column: 7, scope: !6)
!27 = !DILocation(line: 6, column: 7, scope: !6)
!28 = !DILocation(line: 7, column: 9, scope: !6)
!29 = !DILocation(line: 8, column: 9, scope: !6)
!30 = !DILocation(line: 9, column: 9, scope: !6)
!31 = !DILocation(line: 10, column: 9, scope: !6)
!32 = !DILocation(line: 11, column: 9, scope: !6)
!33 = !DILocation(line: 12, column: 4, scope: !6)
!34 = !DILocation(line: 13, column: 7, scope: !6)
!35 = distinct !DISubprogram(name: "once", linkageName: "once_", scope: !1, file: !1, line: 14, type: !36, scopeLine: 14, spFlags: DISPFlagDefinition, unit: !0)
!36 = !DISubroutineType(cc: DW_CC_normal, types: !37)
!37 = !{null, !9, !38, !9}
!38 = !DICompositeType(tag: DW_TAG_array_type, baseType: !9, elements: !39)
!39 = !{!40, !12}
!40 = !DISubrange(count: 8)
!41 = !DILocation(line: 15, column: 18, scope: !35)
!42 = !DILocalVariable(name: "i", scope: !35, file: !1, line: 15, type: !9)
!43 = !DILocalVariable(name: "j", arg: 3, scope: !35, file: !1, line: 15, type: !9)
!44 = !DILocation(line: 14, column: 7, scope: !35)
!45 = !DILocalVariable(name: "n", arg: 1, scope: !35, file: !1, line: 15, type: !9)
!46 = !DILocalVariable(name: "x", arg: 2, scope: !35, file: !1, line: 15, type: !38)
!47 = !DILocation(line: 16, column: 7, scope: !35)
!48 = !DILocation(line: 17, column: 9, scope: !35)
!49 = !DILocation(line: 18, column: 11, scope: !35)
!50 = !DILocation(line: 19, column: 13, scope: !35)
!51 = !DILocation(line: 20, column: 4, scope: !35)
!52 = !DILocation(line: 22, column: 4, scope: !35)
!53 = !DILocation(line: 23, column: 7, scope: !35)
