import type { AuthContext, AuthenticationType, KeyboardAuthContext, PublicKeyAuthContext } from 'ssh2';
import { messageOf } from '../../common/errors.ts';
import { NAME_LENGTH, tidyName } from '../../common/names.ts';
import { type Admission, type Applicant, Refusal } from '../admission.ts';
import type { Guest, Login } from '../guest-list.ts';
import { hashPassword, matchesHash, passwordProblem } from '../password.ts';
import { keyFingerprint, parsePublicKey } from './keys.ts';

const TAKEN = 'That name is taken. If it is yours, use the key that you first came with, or ask for it to be reset.';

export interface LoginOptions {
  address: string;
  admission: Admission;
  /** Set if the server is too busy to let anyone in. */
  refusal: string | undefined;
  log(text: string): void;
}

/** One connection's login. A client tries one method after another, and each try comes to `answer`. */
export class LoginDialogue {
  /** Set once the client has proved who it is. */
  guest: Guest | undefined;
  private readonly applicant: Applicant;
  private refusal: string | undefined;
  private gaveReason = false;
  private gaveJoinCode = false;
  /** A key that the client has signed with, which claims the name once the join code follows. */
  private provenKey: string | undefined;
  /** Shown above the next prompt. */
  private remark = '';

  constructor(private readonly options: LoginOptions) {
    this.applicant = { name: '', address: options.address };
    this.refusal = options.refusal;
  }

  get name(): string {
    return this.applicant.name;
  }

  async answer(request: AuthContext): Promise<void> {
    this.applicant.name ||= tidyName(request.username.slice(0, 2 * NAME_LENGTH));
    try {
      if (this.refusal === undefined) return await this.decide(request);
    } catch (error) {
      this.options.log(`refused: ${messageOf(error)}`);
      this.refusal = error instanceof Refusal ? error.message : 'The server has a fault. Its log says more.';
    }
    // An empty list of methods would make OpenSSH try its last list again.
    if (this.gaveReason) return request.reject(['publickey']);
    // A prompt with no questions is the only way that ssh2 offers to give a reason.
    if (request.method !== 'keyboard-interactive') return request.reject(['keyboard-interactive']);
    this.gaveReason = true;
    await ask(request, this.refusal, []);
    request.reject(['publickey']);
  }

  private async decide(request: AuthContext): Promise<void> {
    const holder = await this.options.admission.holderOf(this.applicant);
    if (request.method === 'publickey') return this.tryKey(request, holder);
    if (request.method === 'keyboard-interactive')
      this.guest = await (holder ? this.askPassword(request, holder) : this.welcome(request));
    if (request.method === 'password')
      this.guest = await (holder
        ? this.tryPassword(request.password, holder)
        : this.claimWithPassword(request.password, request.password));
    if (this.guest) request.accept();
    else request.reject(this.methodsFor(holder));
  }

  private methodsFor(holder: Guest | undefined): AuthenticationType[] {
    if (this.provenKey) return ['keyboard-interactive'];
    const takesPassword = holder ? holder.login.passwordHash !== undefined : !this.owesJoinCode;
    return ['publickey', 'keyboard-interactive', ...(takesPassword ? ['password' as const] : [])];
  }

  private get owesJoinCode(): boolean {
    return this.options.admission.needsJoinCode && !this.gaveJoinCode;
  }

  private async tryKey(request: PublicKeyAuthContext, holder: Guest | undefined): Promise<void> {
    const refuse = (reason: string): void => {
      this.options.log(`refused: ${reason}`);
      request.reject(this.methodsFor(holder));
    };
    const key = parsePublicKey(request.key.data);
    if (!key) return refuse('a kind of key that cannot be read');
    const fingerprint = keyFingerprint(key);
    if (holder && !holder.login.keys.includes(fingerprint)) return refuse('wrong key');
    // Without a signature the client only asks whether this key would do, and accepting lets nobody in.
    if (!request.signature || !request.blob) return request.accept();
    // ssh2 leaves this check to us, and on a fault returns an Error, which is truthy.
    if (key.verify(request.blob, request.signature, request.hashAlgo) !== true) return refuse('wrong signature');
    if (!holder && this.owesJoinCode) {
      this.provenKey = fingerprint;
      return request.reject(['keyboard-interactive'], true);
    }
    this.guest = holder ?? (await this.claim({ keys: [fingerprint] }));
    request.accept();
  }

  private async askPassword(request: KeyboardAuthContext, holder: Guest): Promise<Guest | undefined> {
    if (holder.login.passwordHash === undefined) throw new Refusal(TAKEN);
    this.options.admission.assertMayGuess(this.applicant);
    const [password = ''] = await this.ask(request, '', [`Password for ${holder.name}: `]);
    return this.tryPassword(password, holder);
  }

  private async tryPassword(password: string, holder: Guest): Promise<Guest | undefined> {
    const { passwordHash } = holder.login;
    const isRight = async (): Promise<boolean> => passwordHash !== undefined && matchesHash(password, passwordHash);
    if (await this.options.admission.guess(this.applicant, isRight)) return holder;
    return this.tryAgain('wrong password', 'Wrong password. If you are new here, this name is taken: choose another.');
  }

  /** The first visit of a name. */
  private async welcome(request: KeyboardAuthContext): Promise<Guest | undefined> {
    const { admission } = this.options;
    if (this.owesJoinCode) {
      const [code = ''] = await this.ask(request, `${this.name} is a new name here.`, ['Join code: '], true);
      this.gaveJoinCode = await admission.guess(this.applicant, () => admission.isJoinCode(code));
      if (!this.gaveJoinCode) return this.tryAgain('wrong join code', 'That is not the join code.');
    }
    if (this.provenKey) return this.claim({ keys: [this.provenKey] });
    const intro = `Welcome, ${this.name}. Choose a password to keep this name. It will not show as you type.`;
    const [password = '', repeated = ''] = await this.ask(request, intro, ['New password: ', 'The same again: ']);
    return this.claimWithPassword(password, repeated);
  }

  private async claimWithPassword(password: string, repeated: string): Promise<Guest | undefined> {
    if (this.owesJoinCode) return this.tryAgain('no join code', '');
    const problem = passwordProblem(password, repeated);
    if (problem) return this.tryAgain('unusable new password', problem);
    return this.claim({ keys: [], passwordHash: await hashPassword(password) });
  }

  private async claim(login: Login): Promise<Guest> {
    const holder = await this.options.admission.claim(this.applicant, login);
    if (!holder || JSON.stringify(holder.login) !== JSON.stringify(login))
      throw new Refusal('Someone else has just taken that name. Choose another.');
    this.options.log(`claimed the name with ${login.keys[0] ?? 'a password'}`);
    return holder;
  }

  private tryAgain(reason: string, remark: string): undefined {
    this.options.log(`refused: ${reason}`);
    this.remark = remark;
    return undefined;
  }

  private ask(request: KeyboardAuthContext, intro: string, questions: string[], echo = false): Promise<string[]> {
    const text = this.remark || intro;
    this.remark = '';
    return ask(request, text, questions, echo);
  }
}

/** Never resolves if the client turns to another method instead of answering. */
function ask(request: KeyboardAuthContext, text: string, questions: string[], echo = false): Promise<string[]> {
  const prompts = questions.map((prompt) => ({ prompt, echo }));
  return new Promise((resolve) =>
    request.prompt(prompts, '', text, (answers) => Array.isArray(answers) && resolve(answers)),
  );
}
