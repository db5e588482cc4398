import { useLayoutEffect, useRef, type RefObject } from 'react'

const ancestorsOf = ({ parentElement: parent }: Element): HTMLElement[] =>
  parent ? [parent, ...ancestorsOf(parent)] : []

/** A ref for an element that may go away while it has the focus. The nearest one around it that stays then takes it. */
export function useFocusHandover<E extends HTMLElement>(): RefObject<E> {
  const ref = useRef<E>(null)
  useLayoutEffect(() => {
    const element = ref.current!
    return () => {
      const around = element.contains(document.activeElement) ? ancestorsOf(element) : []
      queueMicrotask(() => {
        const heir = around.find(one => one.isConnected && one.closest('.db'))
        if (!heir || document.activeElement !== document.body) return
        heir.tabIndex = -1
        heir.focus({ preventScroll: true })
      })
    }
  }, [])
  return ref
}
