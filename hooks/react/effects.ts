import { useEffect, useLayoutEffect } from 'react';

// React 18 warns about layout effects on a server.
export const useEffectBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;
