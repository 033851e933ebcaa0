; ModuleID = 'containers.cpp'
source_filename = "containers.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@.str = private unnamed_addr constant [74 x i8] c"vector::_M_range_check: __n (which is %zu) >= this->size() (which is %zu)\00", align 1

; Function Attrs: mustprogress uwtable
define dso_local void @add(ptr noundef nonnull readonly align 8 captures(none) dereferenceable(24) %to, ptr noundef nonnull readonly align 8 captures(none) dereferenceable(24) %from) local_unnamed_addr #0 {
entry:
  %_M_finish.i = getelementptr inbounds nuw i8, ptr %to, i64 8
  %0 = load ptr, ptr %_M_finish.i, align 8, !tbaa !8
  %1 = load ptr, ptr %to, align 8, !tbaa !12
  %cmp8.not = icmp eq ptr %0, %1
  br i1 %cmp8.not, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %sub.ptr.lhs.cast.i = ptrtoint ptr %0 to i64
  %sub.ptr.rhs.cast.i = ptrtoint ptr %1 to i64
  %sub.ptr.sub.i = sub i64 %sub.ptr.lhs.cast.i, %sub.ptr.rhs.cast.i
  %sub.ptr.div.i = ashr exact i64 %sub.ptr.sub.i, 3
  %_M_finish.i.i.i = getelementptr inbounds nuw i8, ptr %from, i64 8
  %2 = load ptr, ptr %_M_finish.i.i.i, align 8, !tbaa !8
  %3 = load ptr, ptr %from, align 8, !tbaa !12
  %sub.ptr.lhs.cast.i.i.i = ptrtoint ptr %2 to i64
  %sub.ptr.rhs.cast.i.i.i = ptrtoint ptr %3 to i64
  %sub.ptr.sub.i.i.i = sub i64 %sub.ptr.lhs.cast.i.i.i, %sub.ptr.rhs.cast.i.i.i
  %sub.ptr.div.i.i.i = ashr exact i64 %sub.ptr.sub.i.i.i, 3
  br label %for.body

for.cond.cleanup:                                 ; preds = %_ZNKSt6vectorIdSaIdEE2atEm.exit, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %_ZNKSt6vectorIdSaIdEE2atEm.exit
  %i.09 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %_ZNKSt6vectorIdSaIdEE2atEm.exit ]
  %exitcond.not = icmp eq i64 %i.09, %sub.ptr.div.i.i.i
  br i1 %exitcond.not, label %if.then.i.i, label %_ZNKSt6vectorIdSaIdEE2atEm.exit

if.then.i.i:                                      ; preds = %for.body
  tail call void (ptr, ...) @_ZSt24__throw_out_of_range_fmtPKcz(ptr noundef nonnull @.str, i64 noundef %i.09, i64 noundef %sub.ptr.div.i.i.i) #2
  unreachable

_ZNKSt6vectorIdSaIdEE2atEm.exit:                  ; preds = %for.body
  %add.ptr.i.i = getelementptr inbounds nuw double, ptr %3, i64 %i.09
  %4 = load double, ptr %add.ptr.i.i, align 8, !tbaa !13
  %add.ptr.i = getelementptr inbounds nuw double, ptr %1, i64 %i.09
  %5 = load double, ptr %add.ptr.i, align 8, !tbaa !13
  %add = fadd double %4, %5
  store double %add, ptr %add.ptr.i, align 8, !tbaa !13
  %inc = add nuw i64 %i.09, 1
  %exitcond11.not = icmp eq i64 %inc, %sub.ptr.div.i
  br i1 %exitcond11.not, label %for.cond.cleanup, label %for.body, !llvm.loop !15
}

; Function Attrs: noreturn
declare void @_ZSt24__throw_out_of_range_fmtPKcz(ptr noundef, ...) local_unnamed_addr #1

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { noreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { noreturn }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!9, !10, i64 8}
!9 = !{!"_ZTSNSt12_Vector_baseIdSaIdEE17_Vector_impl_dataE", !10, i64 0, !10, i64 8, !10, i64 16}
!10 = !{!"p1 double", !11, i64 0}
!11 = !{!"any pointer", !6, i64 0}
!12 = !{!9, !10, i64 0}
!13 = !{!14, !14, i64 0}
!14 = !{!"double", !6, i64 0}
!15 = distinct !{!15, !16, !17}
!16 = !{!"llvm.loop.mustprogress"}
!17 = !{!"llvm.loop.unroll.disable"}
