#include <vector>

extern "C" void add(std::vector<double> &to, const std::vector<double> &from) {
  for (std::size_t i = 0; i < to.size(); i++)
    to[i] += from.at(i);
}
