; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@_QMstoreEg = global i32 0, !dbg !0

define void @sizes_(ptr noalias %0, ptr noalias %1, ptr noalias %2, ptr noalias %3, ptr noalias %4) #0 !dbg !11 {
  %6 = alloca i32, i64 1, align 4, !dbg !29
    #dbg_declare(ptr %0, !30, !DIExpression(), !31)
    #dbg_declare(ptr %1, !32, !DIExpression(), !31)
    #dbg_declare(ptr %4, !33, !DIExpression(), !31)
    #dbg_declare(ptr %3, !34, !DIExpression(), !31)
    #dbg_declare(ptr %6, !35, !DIExpression(), !29)
    #dbg_declare(ptr %2, !36, !DIExpression(), !31)
  br label %7, !dbg !37

7:                                                ; preds = %11, %5
  %8 = phi i32 [ %23, %11 ], [ 1, %5 ], !dbg !37
  %9 = phi i64 [ %24, %11 ], [ 9, %5 ], !dbg !37
  %10 = icmp sgt i64 %9, 0, !dbg !37
  br i1 %10, label %11, label %25, !dbg !37

11:                                               ; preds = %7
  store i32 %8, ptr %6, align 4, !dbg !37
  %12 = load i32, ptr %6, align 4, !dbg !38
  %13 = getelementptr i32, ptr %1, i64 1, !dbg !38
  store i32 %12, ptr %13, align 4, !dbg !38
  %14 = load i32, ptr %13, align 4, !dbg !39
  %15 = load i32, ptr %6, align 4, !dbg !39
  %16 = sext i32 %15 to i64, !dbg !39
  %17 = sub nsw i64 %16, 1, !dbg !39
  %18 = mul nsw i64 %17, 1, !dbg !39
  %19 = mul nsw i64 %18, 1, !dbg !39
  %20 = add nsw i64 %19, 0, !dbg !39
  %21 = getelementptr i32, ptr %0, i64 %20, !dbg !39
  store i32 %14, ptr %21, align 4, !dbg !39
  %22 = load i32, ptr %6, align 4, !dbg !39
  %23 = add nsw i32 %22, 1, !dbg !39
  %24 = sub i64 %9, 1, !dbg !37
  br label %7, !dbg !37

25:                                               ; preds = %7
  store i32 %8, ptr %6, align 4, !dbg !39
  br label %26, !dbg !40

26:                                               ; preds = %30, %25
  %27 = phi i32 [ %42, %30 ], [ 1, %25 ], !dbg !40
  %28 = phi i64 [ %43, %30 ], [ 9, %25 ], !dbg !40
  %29 = icmp sgt i64 %28, 0, !dbg !40
  br i1 %29, label %30, label %44, !dbg !40

30:                                               ; preds = %26
  store i32 %27, ptr %6, align 4, !dbg !40
  %31 = load i32, ptr %6, align 4, !dbg !41
  %32 = getelementptr i32, ptr %2, i64 0, !dbg !41
  store i32 %31, ptr %32, align 4, !dbg !41
  %33 = load i32, ptr %32, align 4, !dbg !42
  %34 = load i32, ptr %6, align 4, !dbg !42
  %35 = sext i32 %34 to i64, !dbg !42
  %36 = sub nsw i64 %35, 1, !dbg !42
  %37 = mul nsw i64 %36, 1, !dbg !42
  %38 = mul nsw i64 %37, 1, !dbg !42
  %39 = add nsw i64 %38, 0, !dbg !42
  %40 = getelementptr i32, ptr %0, i64 %39, !dbg !42
  store i32 %33, ptr %40, align 4, !dbg !42
  %41 = load i32, ptr %6, align 4, !dbg !42
  %42 = add nsw i32 %41, 1, !dbg !42
  %43 = sub i64 %28, 1, !dbg !40
  br label %26, !dbg !40

44:                                               ; preds = %26
  store i32 %27, ptr %6, align 4, !dbg !42
  br label %45, !dbg !43

45:                                               ; preds = %49, %44
  %46 = phi i32 [ %61, %49 ], [ 1, %44 ], !dbg !43
  %47 = phi i64 [ %62, %49 ], [ 9, %44 ], !dbg !43
  %48 = icmp sgt i64 %47, 0, !dbg !43
  br i1 %48, label %49, label %63, !dbg !43

49:                                               ; preds = %45
  store i32 %46, ptr %6, align 4, !dbg !43
  %50 = load i32, ptr %6, align 4, !dbg !44
  %51 = getelementptr i32, ptr %3, i64 1, !dbg !44
  store i32 %50, ptr %51, align 4, !dbg !44
  %52 = load i32, ptr %51, align 4, !dbg !45
  %53 = load i32, ptr %6, align 4, !dbg !45
  %54 = sext i32 %53 to i64, !dbg !45
  %55 = sub nsw i64 %54, 1, !dbg !45
  %56 = mul nsw i64 %55, 1, !dbg !45
  %57 = mul nsw i64 %56, 1, !dbg !45
  %58 = add nsw i64 %57, 0, !dbg !45
  %59 = getelementptr i32, ptr %0, i64 %58, !dbg !45
  store i32 %52, ptr %59, align 4, !dbg !45
  %60 = load i32, ptr %6, align 4, !dbg !45
  %61 = add nsw i32 %60, 1, !dbg !45
  %62 = sub i64 %47, 1, !dbg !43
  br label %45, !dbg !43

63:                                               ; preds = %45
  store i32 %46, ptr %6, align 4, !dbg !45
  br label %64, !dbg !46

64:                                               ; preds = %68, %63
  %65 = phi i32 [ %80, %68 ], [ 1, %63 ], !dbg !46
  %66 = phi i64 [ %81, %68 ], [ 9, %63 ], !dbg !46
  %67 = icmp sgt i64 %66, 0, !dbg !46
  br i1 %67, label %68, label %82, !dbg !46

68:                                               ; preds = %64
  store i32 %65, ptr %6, align 4, !dbg !46
  %69 = load i32, ptr %6, align 4, !dbg !47
  %70 = getelementptr i32, ptr %4, i64 1, !dbg !47
  store i32 %69, ptr %70, align 4, !dbg !47
  %71 = load i32, ptr %70, align 4, !dbg !48
  %72 = load i32, ptr %6, align 4, !dbg !48
  %73 = sext i32 %72 to i64, !dbg !48
  %74 = sub nsw i64 %73, 1, !dbg !48
  %75 = mul nsw i64 %74, 1, !dbg !48
  %76 = mul nsw i64 %75, 1, !dbg !48
  %77 = add nsw i64 %76, 0, !dbg !48
  %78 = getelementptr i32, ptr %0, i64 %77, !dbg !48
  store i32 %71, ptr %78, align 4, !dbg !48
  %79 = load i32, ptr %6, align 4, !dbg !48
  %80 = add nsw i32 %79, 1, !dbg !48
  %81 = sub i64 %66, 1, !dbg !46
  br label %64, !dbg !46

82:                                               ; preds = %64
  store i32 %65, ptr %6, align 4, !dbg !48
  ret void, !dbg !49
}

define void @renamed_(ptr noalias %0) #0 !dbg !50 {
  %2 = alloca i32, i64 1, align 4, !dbg !55
    #dbg_declare(ptr %0, !56, !DIExpression(), !57)
    #dbg_declare(ptr %2, !58, !DIExpression(), !55)
  br label %3, !dbg !59

3:                                                ; preds = %7, %1
  %4 = phi i32 [ %18, %7 ], [ 1, %1 ], !dbg !59
  %5 = phi i64 [ %19, %7 ], [ 9, %1 ], !dbg !59
  %6 = icmp sgt i64 %5, 0, !dbg !59
  br i1 %6, label %7, label %20, !dbg !59

7:                                                ; preds = %3
  store i32 %4, ptr %2, align 4, !dbg !59
  %8 = load i32, ptr %2, align 4, !dbg !60
  store i32 %8, ptr @_QMstoreEg, align 4, !dbg !60
  %9 = load i32, ptr @_QMstoreEg, align 4, !dbg !61
  %10 = load i32, ptr %2, align 4, !dbg !61
  %11 = sext i32 %10 to i64, !dbg !61
  %12 = sub nsw i64 %11, 1, !dbg !61
  %13 = mul nsw i64 %12, 1, !dbg !61
  %14 = mul nsw i64 %13, 1, !dbg !61
  %15 = add nsw i64 %14, 0, !dbg !61
  %16 = getelementptr i32, ptr %0, i64 %15, !dbg !61
  store i32 %9, ptr %16, align 4, !dbg !61
  %17 = load i32, ptr %2, align 4, !dbg !61
  %18 = add nsw i32 %17, 1, !dbg !61
  %19 = sub i64 %5, 1, !dbg !59
  br label %3, !dbg !59

20:                                               ; preds = %3
  store i32 %4, ptr %2, align 4, !dbg !61
  ret void, !dbg !62
}

define void @absent_(ptr noalias %0, ptr noalias %1, ptr noalias %2) #0 !dbg !63 {
  %4 = alloca i32, i64 1, align 4, !dbg !66
    #dbg_declare(ptr %0, !67, !DIExpression(), !68)
    #dbg_declare(ptr %1, !69, !DIExpression(), !68)
    #dbg_declare(ptr %4, !70, !DIExpression(), !66)
    #dbg_declare(ptr %2, !71, !DIExpression(), !68)
  br label %5, !dbg !72

5:                                                ; preds = %22, %3
  %6 = phi i32 [ %24, %22 ], [ 1, %3 ], !dbg !72
  %7 = phi i64 [ %25, %22 ], [ 9, %3 ], !dbg !72
  %8 = icmp sgt i64 %7, 0, !dbg !72
  br i1 %8, label %9, label %26, !dbg !72

9:                                                ; preds = %5
  store i32 %6, ptr %4, align 4, !dbg !72
  %10 = load i32, ptr %4, align 4, !dbg !73
  %11 = sext i32 %10 to i64, !dbg !73
  %12 = sub nsw i64 %11, 1, !dbg !73
  %13 = mul nsw i64 %12, 1, !dbg !73
  %14 = mul nsw i64 %13, 1, !dbg !73
  %15 = add nsw i64 %14, 0, !dbg !73
  %16 = getelementptr i32, ptr %0, i64 %15, !dbg !73
  %17 = load i32, ptr %16, align 4, !dbg !73
  %18 = icmp sgt i32 %17, 0, !dbg !73
  br i1 %18, label %19, label %22, !dbg !73

19:                                               ; preds = %9
  %20 = load i32, ptr %1, align 4, !dbg !74
  %21 = add i32 %20, 1, !dbg !74
  store i32 %21, ptr %1, align 4, !dbg !74
  br label %22, !dbg !73

22:                                               ; preds = %19, %9
  %23 = load i32, ptr %4, align 4, !dbg !74
  %24 = add nsw i32 %23, 1, !dbg !74
  %25 = sub i64 %7, 1, !dbg !72
  br label %5, !dbg !72

26:                                               ; preds = %5
  store i32 %6, ptr %4, align 4, !dbg !74
  br label %27, !dbg !75

27:                                               ; preds = %44, %26
  %28 = phi i32 [ %46, %44 ], [ 1, %26 ], !dbg !75
  %29 = phi i64 [ %47, %44 ], [ 9, %26 ], !dbg !75
  %30 = icmp sgt i64 %29, 0, !dbg !75
  br i1 %30, label %31, label %48, !dbg !75

31:                                               ; preds = %27
  store i32 %28, ptr %4, align 4, !dbg !75
  %32 = load i32, ptr %4, align 4, !dbg !76
  %33 = sext i32 %32 to i64, !dbg !76
  %34 = sub nsw i64 %33, 1, !dbg !76
  %35 = mul nsw i64 %34, 1, !dbg !76
  %36 = mul nsw i64 %35, 1, !dbg !76
  %37 = add nsw i64 %36, 0, !dbg !76
  %38 = getelementptr i32, ptr %0, i64 %37, !dbg !76
  %39 = load i32, ptr %38, align 4, !dbg !76
  %40 = icmp slt i32 %39, 0, !dbg !76
  br i1 %40, label %41, label %44, !dbg !76

41:                                               ; preds = %31
  %42 = load i32, ptr %2, align 4, !dbg !77
  %43 = add i32 %42, 1, !dbg !77
  store i32 %43, ptr %2, align 4, !dbg !77
  br label %44, !dbg !76

44:                                               ; preds = %41, %31
  %45 = load i32, ptr %4, align 4, !dbg !77
  %46 = add nsw i32 %45, 1, !dbg !77
  %47 = sub i64 %29, 1, !dbg !75
  br label %27, !dbg !75

48:                                               ; preds = %27
  store i32 %28, ptr %4, align 4, !dbg !77
  ret void, !dbg !78
}

define void @steps_(ptr noalias %0, ptr noalias %1) #0 !dbg !79 {
  %3 = alloca i32, i64 1, align 4, !dbg !85
  %4 = alloca i32, i64 1, align 4, !dbg !86
    #dbg_declare(ptr %0, !87, !DIExpression(), !88)
    #dbg_declare(ptr %4, !89, !DIExpression(), !86)
    #dbg_declare(ptr %3, !90, !DIExpression(), !85)
    #dbg_declare(ptr %1, !91, !DIExpression(), !88)
  store i32 1, ptr %3, align 4, !dbg !92
  %5 = load i32, ptr %1, align 4, !dbg !93
  %6 = sext i32 %5 to i64, !dbg !93
  br label %7, !dbg !93

7:                                                ; preds = %11, %2
  %8 = phi i32 [ %23, %11 ], [ 1, %2 ], !dbg !93
  %9 = phi i64 [ %24, %11 ], [ %6, %2 ], !dbg !93
  %10 = icmp sgt i64 %9, 0, !dbg !93
  br i1 %10, label %11, label %25, !dbg !93

11:                                               ; preds = %7
  store i32 %8, ptr %4, align 4, !dbg !93
  %12 = load i32, ptr %3, align 4, !dbg !94
  %13 = load i32, ptr %4, align 4, !dbg !94
  %14 = sext i32 %13 to i64, !dbg !94
  %15 = sub nsw i64 %14, 1, !dbg !94
  %16 = mul nsw i64 %15, 1, !dbg !94
  %17 = mul nsw i64 %16, 1, !dbg !94
  %18 = add nsw i64 %17, 0, !dbg !94
  %19 = getelementptr i32, ptr %0, i64 %18, !dbg !94
  store i32 %12, ptr %19, align 4, !dbg !94
  %20 = load i32, ptr %3, align 4, !dbg !95
  %21 = add i32 %20, 2, !dbg !95
  store i32 %21, ptr %3, align 4, !dbg !95
  %22 = load i32, ptr %4, align 4, !dbg !95
  %23 = add nsw i32 %22, 1, !dbg !95
  %24 = sub i64 %9, 1, !dbg !93
  br label %7, !dbg !93

25:                                               ; preds = %7
  store i32 %8, ptr %4, align 4, !dbg !95
  %26 = load i32, ptr %1, align 4, !dbg !96
  %27 = sext i32 %26 to i64, !dbg !96
  br label %28, !dbg !96

28:                                               ; preds = %32, %25
  %29 = phi i32 [ %44, %32 ], [ 1, %25 ], !dbg !96
  %30 = phi i64 [ %45, %32 ], [ %27, %25 ], !dbg !96
  %31 = icmp sgt i64 %30, 0, !dbg !96
  br i1 %31, label %32, label %46, !dbg !96

32:                                               ; preds = %28
  store i32 %29, ptr %4, align 4, !dbg !96
  %33 = load i32, ptr %3, align 4, !dbg !97
  %34 = load i32, ptr %4, align 4, !dbg !97
  %35 = sext i32 %34 to i64, !dbg !97
  %36 = sub nsw i64 %35, 1, !dbg !97
  %37 = mul nsw i64 %36, 1, !dbg !97
  %38 = mul nsw i64 %37, 1, !dbg !97
  %39 = add nsw i64 %38, 0, !dbg !97
  %40 = getelementptr i32, ptr %0, i64 %39, !dbg !97
  store i32 %33, ptr %40, align 4, !dbg !97
  %41 = load i32, ptr %3, align 4, !dbg !98
  %42 = add i32 %41, 2, !dbg !98
  store i32 %42, ptr %3, align 4, !dbg !98
  %43 = load i32, ptr %4, align 4, !dbg !98
  %44 = add nsw i32 %43, 1, !dbg !98
  %45 = sub i64 %30, 1, !dbg !96
  br label %28, !dbg !96

46:                                               ; preds = %28
  store i32 %29, ptr %4, align 4, !dbg !98
  ret void, !dbg !99
}

define void @guarded_(ptr noalias %0) #0 !dbg !100 {
  %2 = alloca i32, i64 1, align 4, !dbg !103
    #dbg_declare(ptr %0, !104, !DIExpression(), !105)
    #dbg_declare(ptr %2, !106, !DIExpression(), !103)
  %3 = getelementptr i32, ptr %0, i64 0, !dbg !107
  %4 = load i32, ptr %3, align 4, !dbg !107
  %5 = icmp slt i32 %4, 1, !dbg !107
  br i1 %5, label %25, label %6, !dbg !107

6:                                                ; preds = %1
  %7 = load i32, ptr %3, align 4, !dbg !108
  %8 = sext i32 %7 to i64, !dbg !108
  br label %9, !dbg !108

9:                                                ; preds = %13, %6
  %10 = phi i32 [ %22, %13 ], [ 1, %6 ], !dbg !108
  %11 = phi i64 [ %23, %13 ], [ %8, %6 ], !dbg !108
  %12 = icmp sgt i64 %11, 0, !dbg !108
  br i1 %12, label %13, label %24, !dbg !108

13:                                               ; preds = %9
  store i32 %10, ptr %2, align 4, !dbg !108
  %14 = load i32, ptr %2, align 4, !dbg !109
  %15 = sext i32 %14 to i64, !dbg !109
  %16 = sub nsw i64 %15, 1, !dbg !109
  %17 = mul nsw i64 %16, 1, !dbg !109
  %18 = mul nsw i64 %17, 1, !dbg !109
  %19 = add nsw i64 %18, 0, !dbg !109
  %20 = getelementptr i32, ptr %0, i64 %19, !dbg !109
  store i32 0, ptr %20, align 4, !dbg !109
  %21 = load i32, ptr %2, align 4, !dbg !109
  %22 = add nsw i32 %21, 1, !dbg !109
  %23 = sub i64 %11, 1, !dbg !108
  br label %9, !dbg !108

24:                                               ; preds = %9
  store i32 %10, ptr %2, align 4, !dbg !109
  br label %25, !dbg !110

25:                                               ; preds = %24, %1
  ret void, !dbg !110
}

attributes #0 = { "frame-pointer"="all" "target-cpu"="x86-64" }

!llvm.dbg.cu = !{!4}
!llvm.module.flags = !{!8, !9, !10}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "g", linkageName: "_QMstoreEg", scope: !2, file: !3, line: 3, type: !6, isLocal: false, isDefinition: true)
!2 = !DIModule(scope: !4, name: "store", file: !3, line: 2)
!3 = !DIFile(filename: "dummies.f90", directory: ".")
!4 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !3, producer: "Debian flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !5)
!5 = !{!0}
!6 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!7 = !{}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = !{i32 8, !"PIC Level", i32 2}
!10 = !{i32 7, !"PIE Level", i32 2}
!11 = distinct !DISubprogram(name: "sizes", linkageName: "sizes_", scope: !3, file: !3, line: 5, type: !12, scopeLine: 5, spFlags: DISPFlagDefinition, unit: !4)
!12 = !DISubroutineType(cc: DW_CC_normal, types: !13)
!13 = !{null, !14, !17, !20, !23, !26}
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, elements: !15)
!15 = !{!16}
!16 = !DISubrange(count: 9)
!17 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, elements: !18)
!18 = !{!19}
!19 = !DISubrange()
!20 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, elements: !21)
!21 = !{!22}
!22 = !DISubrange(count: 1)
!23 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, elements: !24)
!24 = !{!25}
!25 = !DISubrange(count: 1000000)
!26 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, elements: !27)
!27 = !{!28}
!28 = !DISubrange(count: 2)
!29 = !DILocation(line: 6, column: 65, scope: !11)
!30 = !DILocalVariable(name: "a", arg: 1, scope: !11, file: !3, line: 6, type: !14)
!31 = !DILocation(line: 5, column: 1, scope: !11)
!32 = !DILocalVariable(name: "assumed", arg: 2, scope: !11, file: !3, line: 6, type: !17)
!33 = !DILocalVariable(name: "fixed", arg: 5, scope: !11, file: !3, line: 6, type: !26)
!34 = !DILocalVariable(name: "huge", arg: 4, scope: !11, file: !3, line: 6, type: !23)
!35 = !DILocalVariable(name: "i", scope: !11, file: !3, line: 6, type: !6)
!36 = !DILocalVariable(name: "old", arg: 3, scope: !11, file: !3, line: 6, type: !20)
!37 = !DILocation(line: 7, column: 3, scope: !11)
!38 = !DILocation(line: 8, column: 5, scope: !11)
!39 = !DILocation(line: 8, column: 21, scope: !11)
!40 = !DILocation(line: 10, column: 3, scope: !11)
!41 = !DILocation(line: 11, column: 5, scope: !11)
!42 = !DILocation(line: 11, column: 17, scope: !11)
!43 = !DILocation(line: 13, column: 3, scope: !11)
!44 = !DILocation(line: 14, column: 5, scope: !11)
!45 = !DILocation(line: 14, column: 18, scope: !11)
!46 = !DILocation(line: 16, column: 3, scope: !11)
!47 = !DILocation(line: 17, column: 5, scope: !11)
!48 = !DILocation(line: 17, column: 19, scope: !11)
!49 = !DILocation(line: 19, column: 1, scope: !11)
!50 = distinct !DISubprogram(name: "renamed", linkageName: "renamed_", scope: !3, file: !3, line: 20, type: !51, scopeLine: 20, spFlags: DISPFlagDefinition, unit: !4, retainedNodes: !53)
!51 = !DISubroutineType(cc: DW_CC_normal, types: !52)
!52 = !{null, !14}
!53 = !{!54}
!54 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !50, entity: !2, file: !3, line: 1)
!55 = !DILocation(line: 22, column: 20, scope: !50)
!56 = !DILocalVariable(name: "a", arg: 1, scope: !50, file: !3, line: 22, type: !14)
!57 = !DILocation(line: 20, column: 1, scope: !50)
!58 = !DILocalVariable(name: "i", scope: !50, file: !3, line: 22, type: !6)
!59 = !DILocation(line: 23, column: 3, scope: !50)
!60 = !DILocation(line: 24, column: 5, scope: !50)
!61 = !DILocation(line: 24, column: 12, scope: !50)
!62 = !DILocation(line: 26, column: 1, scope: !50)
!63 = distinct !DISubprogram(name: "absent", linkageName: "absent_", scope: !3, file: !3, line: 27, type: !64, scopeLine: 27, spFlags: DISPFlagDefinition, unit: !4)
!64 = !DISubroutineType(cc: DW_CC_normal, types: !65)
!65 = !{null, !14, !6, !6}
!66 = !DILocation(line: 28, column: 28, scope: !63)
!67 = !DILocalVariable(name: "a", arg: 1, scope: !63, file: !3, line: 28, type: !14)
!68 = !DILocation(line: 27, column: 1, scope: !63)
!69 = !DILocalVariable(name: "found", arg: 2, scope: !63, file: !3, line: 29, type: !6)
!70 = !DILocalVariable(name: "i", scope: !63, file: !3, line: 28, type: !6)
!71 = !DILocalVariable(name: "missed", arg: 3, scope: !63, file: !3, line: 28, type: !6)
!72 = !DILocation(line: 31, column: 3, scope: !63)
!73 = !DILocation(line: 32, column: 5, scope: !63)
!74 = !DILocation(line: 32, column: 19, scope: !63)
!75 = !DILocation(line: 34, column: 3, scope: !63)
!76 = !DILocation(line: 35, column: 5, scope: !63)
!77 = !DILocation(line: 35, column: 19, scope: !63)
!78 = !DILocation(line: 37, column: 1, scope: !63)
!79 = distinct !DISubprogram(name: "steps", linkageName: "steps_", scope: !3, file: !3, line: 38, type: !80, scopeLine: 38, spFlags: DISPFlagDefinition, unit: !4)
!80 = !DISubroutineType(cc: DW_CC_normal, types: !81)
!81 = !{null, !82, !6}
!82 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, elements: !83)
!83 = !{!84}
!84 = !DISubrange(count: 99)
!85 = !DILocation(line: 39, column: 27, scope: !79)
!86 = !DILocation(line: 39, column: 24, scope: !79)
!87 = !DILocalVariable(name: "a", arg: 1, scope: !79, file: !3, line: 39, type: !82)
!88 = !DILocation(line: 38, column: 1, scope: !79)
!89 = !DILocalVariable(name: "i", scope: !79, file: !3, line: 39, type: !6)
!90 = !DILocalVariable(name: "k", scope: !79, file: !3, line: 39, type: !6)
!91 = !DILocalVariable(name: "n", arg: 2, scope: !79, file: !3, line: 39, type: !6)
!92 = !DILocation(line: 40, column: 3, scope: !79)
!93 = !DILocation(line: 41, column: 3, scope: !79)
!94 = !DILocation(line: 42, column: 5, scope: !79)
!95 = !DILocation(line: 42, column: 15, scope: !79)
!96 = !DILocation(line: 44, column: 3, scope: !79)
!97 = !DILocation(line: 45, column: 5, scope: !79)
!98 = !DILocation(line: 45, column: 15, scope: !79)
!99 = !DILocation(line: 47, column: 1, scope: !79)
!100 = distinct !DISubprogram(name: "guarded", linkageName: "guarded_", scope: !3, file: !3, line: 48, type: !101, scopeLine: 48, spFlags: DISPFlagDefinition, unit: !4)
!101 = !DISubroutineType(cc: DW_CC_normal, types: !102)
!102 = !{null, !82}
!103 = !DILocation(line: 49, column: 21, scope: !100)
!104 = !DILocalVariable(name: "a", arg: 1, scope: !100, file: !3, line: 49, type: !82)
!105 = !DILocation(line: 48, column: 1, scope: !100)
!106 = !DILocalVariable(name: "i", scope: !100, file: !3, line: 49, type: !6)
!107 = !DILocation(line: 50, column: 3, scope: !100)
!108 = !DILocation(line: 51, column: 3, scope: !100)
!109 = !DILocation(line: 52, column: 5, scope: !100)
!110 = !DILocation(line: 54, column: 1, scope: !100)
