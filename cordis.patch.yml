- insert:
    - id: daybook
      name: dsh-daybook
