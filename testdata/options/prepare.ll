; The counter lives on the stack.
; run: analyze
; value: never

define void @f(ptr %A, i64 %n) {
entry:
  %slot = alloca i64
  store i64 0, ptr %slot
  br label %loop

loop:
  %i = load i64, ptr %slot
  %a = getelementptr inbounds i32, ptr %A, i64 %i
  store i32 0, ptr %a
  %next = add nsw i64 %i, 1
  store i64 %next, ptr %slot
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}
