; A cycle with two ways in.
; run: analyze

define void @f(ptr %A, i64 %n) {
entry:
  br label %split

split:
  %c = icmp sgt i64 %n, 0
  br i1 %c, label %left, label %right

left:
  store i32 0, ptr %A
  br label %right

right:
  %d = icmp sgt i64 %n, 9
  br i1 %d, label %left, label %done

done:
  ret void
}
