; A[i] = B[i] + B[m];
; run: analyze
; value: 1

define void @f(ptr %A, ptr %B, i64 %n, i64 %m) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %b = getelementptr inbounds i32, ptr %B, i64 %i
  %v = load i32, ptr %b
  %far = getelementptr inbounds i32, ptr %B, i64 %m
  %w = load i32, ptr %far
  %sum = add i32 %v, %w
  %a = getelementptr inbounds i32, ptr %A, i64 %i
  store i32 %sum, ptr %a
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}
