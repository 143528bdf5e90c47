export default {
  'Those cells are locked.': 'Эти клетки менять нельзя.',
};
