; A[i] = B[i];
; run: analyze
; value: 1

define void @f(ptr %A, ptr %B, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %b = getelementptr inbounds i32, ptr %B, i64 %i
  %v = load i32, ptr %b
  %a = getelementptr inbounds i32, ptr %A, i64 %i
  store i32 %v, ptr %a
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}
