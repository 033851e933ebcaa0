; ModuleID = 'buffers.cpp'
source_filename = "buffers.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Pair = type { [8 x i8] }

$_ZTI7Failure = comdat any

$_ZTS7Failure = comdat any

@.str = private unnamed_addr constant [9 x i8] c"negative\00", align 1
@_ZTI7Failure = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS7Failure }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS7Failure = linkonce_odr dso_local constant [9 x i8] c"7Failure\00", comdat, align 1

; Function Attrs: mustprogress uwtable
define dso_local void @_Z5halvelPd(i64 noundef %n, ptr noundef captures(none) %a) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 {
entry:
  %cmp8 = icmp sgt i64 %n, 0
  br i1 %cmp8, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %if.end, %entry
  ret void

for.body:                                         ; preds = %entry, %if.end
  %i.09 = phi i64 [ %inc, %if.end ], [ 0, %entry ]
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %i.09
  %0 = load double, ptr %arrayidx, align 8, !tbaa !8
  %cmp1 = fcmp olt double %0, 0.000000e+00
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %exception = tail call ptr @__cxa_allocate_exception(i64 1) #4
  invoke void @_ZN7FailureC1EPKc(ptr noundef nonnull align 1 dereferenceable(1) %exception, ptr noundef nonnull @.str)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %if.then
  tail call void @__cxa_throw(ptr nonnull %exception, ptr nonnull @_ZTI7Failure, ptr null) #5
  unreachable

lpad:                                             ; preds = %if.then
  %1 = landingpad { ptr, i32 }
          cleanup
  tail call void @__cxa_free_exception(ptr %exception) #4
  resume { ptr, i32 } %1

if.end:                                           ; preds = %for.body
  %div = fmul double %0, 5.000000e-01
  store double %div, ptr %arrayidx, align 8, !tbaa !8
  %inc = add nuw nsw i64 %i.09, 1
  %exitcond.not = icmp eq i64 %inc, %n
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !10
}

declare ptr @__cxa_allocate_exception(i64) local_unnamed_addr

declare void @_ZN7FailureC1EPKc(ptr noundef nonnull align 1 dereferenceable(1), ptr noundef) unnamed_addr #1

declare i32 @__gxx_personality_v0(...)

declare void @__cxa_free_exception(ptr) local_unnamed_addr

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #2

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @_Z4markR6Buffer(ptr noundef nonnull readonly align 8 captures(none) dereferenceable(16) %buffer) local_unnamed_addr #3 {
entry:
  %last = getelementptr inbounds nuw i8, ptr %buffer, i64 8
  %0 = load ptr, ptr %last, align 8, !tbaa !13
  %1 = load ptr, ptr %buffer, align 8, !tbaa !17
  %sub.ptr.lhs.cast7 = ptrtoint ptr %0 to i64
  %sub.ptr.rhs.cast8 = ptrtoint ptr %1 to i64
  %sub.ptr.sub9 = sub i64 %sub.ptr.lhs.cast7, %sub.ptr.rhs.cast8
  %cmp11 = icmp sgt i64 %sub.ptr.sub9, 0
  br i1 %cmp11, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %entry, %for.body
  %2 = phi ptr [ %4, %for.body ], [ %1, %entry ]
  %i.012 = phi i64 [ %inc, %for.body ], [ 0, %entry ]
  %arrayidx = getelementptr inbounds nuw %struct.Pair, ptr %2, i64 %i.012
  store i8 1, ptr %arrayidx, align 1, !tbaa !18
  %inc = add nuw nsw i64 %i.012, 1
  %3 = load ptr, ptr %last, align 8, !tbaa !13
  %4 = load ptr, ptr %buffer, align 8, !tbaa !17
  %sub.ptr.lhs.cast = ptrtoint ptr %3 to i64
  %sub.ptr.rhs.cast = ptrtoint ptr %4 to i64
  %sub.ptr.sub = sub i64 %sub.ptr.lhs.cast, %sub.ptr.rhs.cast
  %sub.ptr.div = ashr exact i64 %sub.ptr.sub, 3
  %cmp = icmp slt i64 %inc, %sub.ptr.div
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !19
}

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { cold noreturn }
attributes #3 = { mustprogress nofree norecurse nosync nounwind memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }
attributes #5 = { noreturn }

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
!8 = !{!9, !9, i64 0}
!9 = !{!"double", !6, i64 0}
!10 = distinct !{!10, !11, !12}
!11 = !{!"llvm.loop.mustprogress"}
!12 = !{!"llvm.loop.unroll.disable"}
!13 = !{!14, !15, i64 8}
!14 = !{!"_ZTS6Buffer", !15, i64 0, !15, i64 8}
!15 = !{!"p1 _ZTS4Pair", !16, i64 0}
!16 = !{!"any pointer", !6, i64 0}
!17 = !{!14, !15, i64 0}
!18 = !{!6, !6, i64 0}
!19 = distinct !{!19, !11, !12}
