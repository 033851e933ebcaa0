; A bound that is loaded, and a call of libm.
; run: analyze
; value: true

define void @f(ptr noalias %A, ptr noalias %B) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %len = load i64, ptr %B
  %a = getelementptr inbounds double, ptr %A, i64 %i
  %v = call double @sin(double 1.0)
  store double %v, ptr %a
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %len
  br i1 %more, label %loop, label %done

done:
  ret void
}

declare double @sin(double) nounwind
