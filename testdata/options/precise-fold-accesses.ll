; A[i * m + j + p] = 0; a negative p borrows from the row before.
; run: analyze
; value: true

define void @f(ptr %A, i64 %n, i64 %m, i64 %p) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  br label %inner

inner:
  %j = phi i64 [ 0, %loop ], [ %j.next, %inner ]
  %row = mul nsw i64 %i, %m
  %column = add nsw i64 %j, %p
  %k = add nsw i64 %row, %column
  %a = getelementptr inbounds i32, ptr %A, i64 %k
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
