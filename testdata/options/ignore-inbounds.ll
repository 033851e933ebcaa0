; A[i][j] = 0; in rows of 8.
; run: analyze
; value: true

define void @f(ptr %A, i64 %n, i64 %m) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  br label %inner

inner:
  %j = phi i64 [ 0, %loop ], [ %j.next, %inner ]
  %a = getelementptr inbounds [8 x i32], ptr %A, i64 %i, i64 %j
  store i32 0, ptr %a
  %j.next = add nsw i64 %j, 1
  %again = icmp slt i64 %j.next, %m
  br i1 %again, label %inner, label %latch

latch:
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}
