; The result of a call that is assumed never to run is used.
; run: analyze

define void @f(ptr %A, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %c = icmp eq i64 %i, %n
  br i1 %c, label %then, label %latch

then:
  %code = call i32 @g()
  br label %latch

latch:
  %v = phi i32 [ 0, %loop ], [ %code, %then ]
  store i32 %v, ptr %A
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}

declare i32 @g()
