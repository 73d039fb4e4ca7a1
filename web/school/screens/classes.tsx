import { classes } from "../model/server";
import { Field, Form, Heading, LONGEST_NAME } from "../parts/controls";
import { Loading } from "../parts/loading";
import { words } from "../words";

export function ClassesScreen() {
  const text = words().classes;
  const add = async (name: string) => {
    location.hash = `/class/${await classes.add(name)}`;
  };
  return (
    <>
      <Heading title={text.title} />
      <Loading load={classes.list}>
        {(list) =>
          list.length === 0 ? (
            <p class="card empty">{text.none}</p>
          ) : (
            <ul class="class-list">
              {list.map(({ id, name, learners }) => (
                <li key={id}>
                  <a class="card" href={`#/class/${id}`}>
                    <strong>{name}</strong> <span class="note">{text.learners(learners)}</span>
                  </a>
                </li>
              ))}
            </ul>
          )
        }
      </Loading>
      <Form class="card row" go={text.add} submit={(entry) => add(entry("name"))}>
        <Field label={text.newName} name="name" maxLength={LONGEST_NAME} autocomplete="off" />
      </Form>
    </>
  );
}
