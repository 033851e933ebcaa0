; One block that `!polly_split_after` cuts in two, with a scalar that crosses the cut.
define void @scale_and_copy(ptr noalias %A, ptr noalias %B) {
entry:
  br label %body

body:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %a = getelementptr inbounds double, ptr %A, i64 %i
  %old = load double, ptr %a
  %new = fmul double %old, 2.0
  store double %new, ptr %a, !polly_split_after !0
  %b = getelementptr inbounds double, ptr %B, i64 %i
  store double %old, ptr %b
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, 1024
  br i1 %more, label %body, label %exit

exit:
  ret void
}

!0 = !{!"polly_split_after"}
