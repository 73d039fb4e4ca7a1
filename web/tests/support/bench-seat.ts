import "./no-browser";
import type { Car, Controls } from "../../core/types";
import type { Action } from "../../input/actions";
import { deviceInUse } from "../../input/device";
import { Driver } from "../../input/driver";
import { Inputs } from "../../input/inputs";
import { stillCar } from "./still-car";

/** The inputs and the driver, with no browser, in a car that stays as a test sets it. */
export function benchSeat(changes: Partial<Car> = {}) {
  deviceInUse.value = undefined;
  const car = stillCar(changes);
  const commands: Action[] = [];
  const inputs = new Inputs({
    driving: () => true,
    catchUp: () => undefined,
    pressed: (action) => commands.push(action),
  });
  const driver = new Driver();
  const wait = (seconds: number): Controls => {
    for (let tick = 0; tick < Math.max(1, seconds * 60); tick++) {
      car.controls = driver.work(car, inputs.take(car));
    }
    return car.controls;
  };
  return { car, inputs, commands, wait };
}
