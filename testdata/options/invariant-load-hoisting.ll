; A[i] = *B;
; run: analyze
; value: true

define void @f(ptr noalias %A, ptr noalias %B, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %v = load i32, ptr %B
  %a = getelementptr inbounds i32, ptr %A, i64 %i
  store i32 %v, ptr %a
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}
