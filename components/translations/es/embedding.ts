export default {
  'Those cells are locked.': 'Esas células están bloqueadas.',
};
