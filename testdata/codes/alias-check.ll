; A[i * i] = B[i]; no bounds of A are known to compare with those of B.
; run: analyze --allow-nonaffine

define void @f(ptr %A, ptr %B, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %b = getelementptr inbounds i32, ptr %B, i64 %i
  %v = load i32, ptr %b
  %k = mul nsw i64 %i, %i
  %a = getelementptr inbounds i32, ptr %A, i64 %k
  store i32 %v, ptr %a
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}
