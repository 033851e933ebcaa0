; if (n > 0) for (;;) *A = 0;
; run: analyze --detect-full-functions

define void @f(ptr %A, i64 %n) {
entry:
  %c = icmp sgt i64 %n, 0
  br i1 %c, label %loop, label %done

loop:
  store i32 0, ptr %A
  br label %loop

done:
  ret void
}
