; if (n > 0) A[i][j] = 0; in rows of 8.
; run: analyze
; value: true

define void @f(ptr %A, i64 %n, i64 %j) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %c = icmp sgt i64 %n, 0
  br i1 %c, label %then, label %latch

then:
  %a = getelementptr inbounds [8 x i32], ptr %A, i64 %i, i64 %j
  store i32 0, ptr %a
  br label %latch

latch:
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}
