; Each kind of debug record, among numbers with gaps.
define i32 @f(i32 %5, i32 %9) !dbg !4 {
20:
  %21 = alloca i32, !DIAssignID !9
    #dbg_assign(i1 poison, !6, !DIExpression(), !9, ptr %21, !DIExpression(), !8)
    #dbg_value(!DIArgList(i32 %5, i32 %30, i32 3), !6, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_LLVM_arg, 2, DW_OP_plus, DW_OP_stack_value), !8)
    #dbg_label(!10, !8)
    #dbg_value(!{}, !6, !DIExpression(), !DILocation(line: 3, scope: !4))
  %30 = add i32 %5, %9, !dbg !DILocation(line: 7, column: 1, scope: !4)
  store i32 %30, ptr %21, !DIAssignID !11
    #dbg_assign(i32 %30, !6, !DIExpression(), !11, ptr %21, !DIExpression(), !8)
  %r = callbr i32 asm "", "=r,!i"() to label %40 [label %50]
40:
    #dbg_declare_value(i32 %r, !12, !DIExpression(), !8)
  %41 = load i32, ptr %21
  ret i32 %41
50:
  ret i32 0
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!4 = distinct !DISubprogram(name: "f", unit: !0, type: !5, spFlags: DISPFlagDefinition, file: !1)
!5 = !DISubroutineType(types: !{})
!6 = !DILocalVariable(name: "x%5", scope: !4, type: !7)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DILocation(line: 1, scope: !4)
!9 = distinct !DIAssignID()
!10 = !DILabel(scope: !4, name: "l", file: !1, line: 2)
!11 = distinct !DIAssignID()
!12 = !DILocalVariable(name: "y", scope: !4, type: !7)
