; A region that starts at the entry block has no place for a check before it.
; run: analyze

define void @f(ptr %A, i64 %n) {
entry:
  %c = icmp sgt i64 %n, 0
  br i1 %c, label %then, label %done

then:
  store i32 0, ptr %A
  br label %done

done:
  ret void
}
