; if (n > 99) g();
; run: analyze
; value: false

define void @f(ptr %A, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %a = getelementptr inbounds i32, ptr %A, i64 %i
  store i32 0, ptr %a
  %c = icmp sgt i64 %n, 99
  br i1 %c, label %then, label %latch

then:
  call void @g()
  br label %latch

latch:
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}

declare void @g()
