import type { AuthContext, AuthenticationType, KeyboardAuthContext, PublicKeyAuthContext } from 'ssh2';
import { messageOf } from '../../common/errors.ts';
import { NAME_LENGTH, tidyName } from '../../common/names.ts';
import { type Admission, type Applicant, NotAdmitted } from '../admission.ts';
import type { Guest } from '../guest-list.ts';
import { codeHash, hashPassword, isWeakHash, matchesHash, PASSWORD_LENGTH, passwordProblem } from '../secrets.ts';
import { isWeakKey, keyFingerprint, parsePublicKey } from './keys.ts';

interface LoginOptions {
  address: string;
  admission: Admission;
  mostKeys: number;
  /** Set if the server is too busy to let anyone in. */
  refusal: string | undefined;
  log(text: string): void;
}

/** One connection's login. A client tries one method after another, and each try comes to `answer`. */
export class LoginDialogue {
  name = '';
  /** Set once the client has proved who it is. */
  guest: Guest | undefined;
  private refusal: string | undefined;
  private gaveReason = false;
  private gaveJoinCode = false;
  /** The hash of a claim code that was right when it was typed. */
  private givenClaim: string | undefined;
  /** A key that no name holds, and that the client has signed with. */
  private newKey: string | undefined;
  /** Shown above the next prompt. */
  private remark = '';

  constructor(private readonly options: LoginOptions) {
    this.refusal = options.refusal;
  }

  async answer(request: AuthContext): Promise<void> {
    this.name ||= tidyName(request.username.slice(0, 2 * NAME_LENGTH));
    try {
      if (this.refusal === undefined) return await this.decide(request);
    } catch (error) {
      this.options.log(`refused: ${messageOf(error)}`);
      this.refusal = error instanceof NotAdmitted ? error.message : 'The server has a fault. Its log says more.';
    }
    // An empty list of methods would make OpenSSH try its last list again.
    if (this.gaveReason) return request.reject(['publickey']);
    // A prompt with no questions is the only way that ssh2 offers to give a reason.
    if (request.method !== 'keyboard-interactive') return request.reject(['keyboard-interactive']);
    this.gaveReason = true;
    await prompt(request, this.refusal, []);
    request.reject(['publickey']);
  }

  private get applicant(): Applicant {
    return { name: this.name, address: this.options.address };
  }

  private async decide(request: AuthContext): Promise<void> {
    const known = await this.options.admission.guestCalled(this.name, this.options.address);
    if (request.method === 'publickey') return this.tryKey(request, known);
    let guest: Guest | undefined;
    // That method has one unlabelled prompt, so it never sets a password.
    if (request.method === 'password' && known) guest = await this.tryPassword(request.password, known);
    if (request.method === 'keyboard-interactive') {
      if (!known) guest = await this.register(request);
      else guest = await (known.login.claimHash ? this.claim(request, known) : this.askPassword(request, known));
      if (guest) await this.offerToRemember(request, guest);
    }
    if (!guest) return request.reject(methodsFor(known));
    this.guest = guest;
    request.accept();
  }

  /** Clients offer all their keys in turn, so a key that does not fit is not worth a line of the log. */
  private judgeKey(request: PublicKeyAuthContext, known: Guest | undefined): 'accepted' | 'refused' | 'new' {
    const key = parsePublicKey(request.key.data);
    if (!key) return 'refused';
    const fingerprint = keyFingerprint(key);
    const keys = known?.login.keys ?? [];
    const isOwn = keys.includes(fingerprint);
    const isNew = !this.newKey && !isWeakKey(key) && !this.options.admission.guests.isKeyHeld(fingerprint);
    if (!isOwn && !isNew) return 'refused';
    // Without a signature the client only asks whether this key would do, and accepting lets nobody in.
    if (!request.signature || !request.blob) return 'accepted';
    // ssh2 leaves this check to us, and on a fault returns an Error, which is truthy.
    if (key.verify(request.blob, request.signature, request.hashAlgo) !== true) {
      this.options.log('refused: wrong signature');
      return 'refused';
    }
    if (isOwn) {
      this.guest = known;
      return 'accepted';
    }
    this.newKey = fingerprint;
    // If the name has keys, the client's next one may be among them.
    return keys.length > 0 ? 'refused' : 'new';
  }

  private tryKey(request: PublicKeyAuthContext, known: Guest | undefined): void {
    const verdict = this.judgeKey(request, known);
    if (verdict === 'accepted') request.accept();
    else if (verdict === 'refused') request.reject(methodsFor(known));
    // A partial success, which moves the client on to the prompts.
    else request.reject(methodsFor(known).slice(1), true);
  }

  private async askPassword(request: KeyboardAuthContext, guest: Guest): Promise<Guest | undefined> {
    if (guest.login.passwordHash === undefined) {
      throw new NotAdmitted(
        'That name is taken. If it is yours, use the key that you first came with, or ask for it to be reset.',
      );
    }
    this.options.admission.assertMayGuess(this.applicant);
    const [password = ''] = await this.ask(request, '', [`Password for ${guest.name}: `]);
    return this.tryPassword(password, guest);
  }

  private async tryPassword(password: string, guest: Guest): Promise<Guest | undefined> {
    const { admission } = this.options;
    const { passwordHash } = guest.login;
    if (passwordHash === undefined) return undefined;
    if (!(await admission.guess(this.applicant, () => matchesHash(password, passwordHash))))
      return this.tryAgain(
        'wrong password',
        'Wrong password. If you are new here, this name is taken: choose another.',
      );
    // The name may have been reset while the prompt was open.
    const current = await admission.guestCalled(this.name, this.options.address);
    if (current?.id !== guest.id || current.login.resetId !== guest.login.resetId) return undefined;
    if (isWeakHash(passwordHash)) await this.strengthenHash(guest, password);
    return current;
  }

  /** A full disk must not keep a guest out, and the next login tries again. */
  private async strengthenHash(guest: Guest, password: string): Promise<void> {
    const passwordHash = await hashPassword(password);
    await this.options.admission.guests
      .change(guest, (login) =>
        login.passwordHash === guest.login.passwordHash ? { ...login, passwordHash } : undefined,
      )
      .catch((error) => this.options.log(messageOf(error)));
  }

  private async register(request: KeyboardAuthContext): Promise<Guest | undefined> {
    const { admission, address, log } = this.options;
    if (admission.needsJoinCode && !this.gaveJoinCode) {
      const [code = ''] = await this.ask(request, `${this.name} is a new name here.`, ['Join code: '], true);
      this.gaveJoinCode = await admission.isJoinCode(this.applicant, code);
      if (!this.gaveJoinCode) return this.tryAgain('wrong join code', 'That is not the join code.');
    }
    const passwordHash = await this.choosePassword(request, this.name);
    if (!passwordHash) return undefined;
    const guest = await admission.register(this.name, address, passwordHash);
    log('took the name');
    return guest;
  }

  private async claim(request: KeyboardAuthContext, guest: Guest): Promise<Guest | undefined> {
    const { admission, log } = this.options;
    const { claimHash } = guest.login;
    if (this.givenClaim !== claimHash) {
      const intro = `The name ${guest.name} is reserved. Whoever runs the server has its one-time code.`;
      const [code = ''] = await this.ask(request, intro, ['Claim code: '], true);
      if (!(await admission.guess(this.applicant, () => codeHash(code) === claimHash)))
        return this.tryAgain('wrong claim code', "That is not this name's own code.");
      this.givenClaim = claimHash;
    }
    const passwordHash = await this.choosePassword(request, guest.name);
    if (!passwordHash) return undefined;
    const login = await admission.guests.change(guest, (old) =>
      old.claimHash === claimHash ? { keys: [], passwordHash, resetId: old.resetId } : undefined,
    );
    if (!login) throw new NotAdmitted('That code has just been used or replaced. Ask for a new one.');
    log('claimed the name');
    return { ...guest, login };
  }

  /** Returns its hash. */
  private async choosePassword(request: KeyboardAuthContext, name: string): Promise<string | undefined> {
    const intro = `Welcome, ${name}. Choose a password of ${PASSWORD_LENGTH.least} characters or more.\nIt will not show as you type.`;
    const [password = '', repeated = ''] = await this.ask(request, intro, ['New password: ', 'The same again: ']);
    const problem = passwordProblem(password, repeated);
    return problem ? this.tryAgain('unusable new password', problem) : hashPassword(password);
  }

  private async offerToRemember(request: KeyboardAuthContext, guest: Guest): Promise<void> {
    const { admission, mostKeys, log } = this.options;
    const { newKey } = this;
    if (!newKey || guest.login.keys.length >= mostKeys) return;
    const intro = `This computer account has an SSH key. If it is remembered, anyone who uses\nthe account can log in as ${guest.name}.`;
    const question = 'Remember it? Say y only if the account is yours alone (y/N): ';
    const [answer = ''] = await this.ask(request, intro, [question], true);
    if (!/^y(es)?$/i.test(answer.trim())) return;
    await admission.guests
      .change(guest, (login) => ({ ...login, keys: [...new Set([...login.keys, newKey])] }))
      .then(
        (login) => login && log(`has the key ${newKey} remembered`),
        (error) => log(messageOf(error)),
      );
  }

  private tryAgain(reason: string, remark: string): undefined {
    this.options.log(`refused: ${reason}`);
    this.remark = remark;
    return undefined;
  }

  private ask(request: KeyboardAuthContext, intro: string, questions: string[], echo = false): Promise<string[]> {
    const text = this.remark || intro;
    this.remark = '';
    return prompt(request, text, questions, echo);
  }
}

function methodsFor(known: Guest | undefined): AuthenticationType[] {
  return ['publickey', 'keyboard-interactive', ...(known?.login.passwordHash ? ['password' as const] : [])];
}

/** Never resolves if the client turns to another method instead of answering. */
function prompt(request: KeyboardAuthContext, text: string, questions: string[], echo = false): Promise<string[]> {
  const prompts = questions.map((question) => ({ prompt: question, echo }));
  // Dropbear prints the first question straight after the text.
  const intro = text && `${text}\n`;
  return new Promise((resolve) =>
    request.prompt(prompts, '', intro, (answers) => Array.isArray(answers) && resolve(answers)),
  );
}
