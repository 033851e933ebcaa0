! Dummy arguments are apart within one call only. The labels are model-labelled; kernels.c explains them.
module steps
contains
  subroutine halve(to, from)
    real :: to, from
    to = from / 2
  end
end
! expect pointers_: parallel
subroutine pointers(n, p, q)
  use steps
  integer :: n, i
  real, pointer, contiguous :: p(:), q(:)
  do i = 1, n
    call halve(p(i), q(i))
  end do
end
