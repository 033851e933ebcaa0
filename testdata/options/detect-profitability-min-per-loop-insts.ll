; One loop of eight instructions, in two statements.
; run: analyze --process-unprofitable=false
; value: 8

define void @f(ptr noalias %A, ptr noalias %B, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %b = getelementptr inbounds i32, ptr %B, i64 %i
  %v = load i32, ptr %b
  %a = getelementptr inbounds i32, ptr %A, i64 %i
  store i32 %v, ptr %a
  br label %latch

latch:
  call void @llvm.memset.p0.i64(ptr %b, i8 0, i64 4, i1 false)
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}
