! Scratch variables that a clause can and cannot copy. Each comment is a part of what is put above.
module store
  integer :: g
end
subroutine sizes(a, assumed, old, huge, fixed)
  integer :: a(9), assumed(*), old(1), huge(1000000), fixed(2), i
  do i = 1, 9 ! size is not fixed
    assumed(2) = i; a(i) = assumed(2)
  end do
  do i = 1, 9 ! size is not fixed
    old(1) = i; a(i) = old(1)
  end do
  do i = 1, 9 ! too large
    huge(2) = i; a(i) = huge(2)
  end do
  do i = 1, 9 ! lastprivate(fixed)
    fixed(2) = i; a(i) = fixed(2)
  end do
end
subroutine renamed(a)
  use store, only: h => g
  integer :: a(9), i
  do i = 1, 9 ! by another name
    h = i; a(i) = h ! Here, g would be a new variable.
  end do
end
subroutine absent(a, found, missed)
  integer :: a(9), missed, i
  integer, intent(inout), optional :: found
  optional missed
  do i = 1, 9 ! may be absent
    if (a(i) > 0) found = found + 1
  end do
  do i = 1, 9 ! may be absent
    if (a(i) < 0) missed = missed + 1
  end do
end
subroutine steps(a, n)
  integer :: a(99), n, i, k
  k = 1
  do i = 1, n ! may lose it
    a(i) = k; k = k + 2
  end do
  do i = 1, n ! linear(k: 2)
    a(i) = k; k = k + 2
  end do
end
subroutine guarded(a)
  integer :: a(99), i
  if (a(1) < 1) return
  do i = 1, a(1) ! read what it writes
    a(i) = 0
  end do
end
